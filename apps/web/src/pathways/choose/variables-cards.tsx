import { type CaseColumn, COLUMN_GROUPS, kept, PATHWAY_LIMITS } from "@teachline/domain/pathways";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Checkbox, Select } from "@/ui/field";
import { Notice } from "@/ui/notice";
import { Term } from "../term";
import { useWalk } from "../walk";
import { AddFigures } from "./add-figures";

/** With fewer cases than this for each condition, chance alone tends to give consistent paths. */
const CASES_PER_CONDITION = 4;

function inGroups(columns: CaseColumn[]): { group: CaseColumn["group"]; members: CaseColumn[] }[] {
  return COLUMN_GROUPS.map((group) => ({ group, members: columns.filter((column) => column.group === group) })).filter(
    ({ members }) => members.length > 0,
  );
}

export function OutcomeCard(): ReactNode {
  const t = useTranslations("pathways.choose");
  const format = useFormat();
  const { saved, settings, edit } = useWalk();
  const choose = (outcome: string): void =>
    edit({ outcome, conditions: settings.conditions.filter((key) => key !== outcome) });
  return (
    <Card title={<Term known={t("outcome.known")}>{t("outcome.title")}</Term>} description={t("outcome.description")}>
      <Select
        className="max-w-md"
        aria-label={t("outcome.title")}
        value={settings.outcome ?? ""}
        data-testid="outcome"
        onChange={({ target }) => choose(target.value)}
      >
        <option value="" disabled>
          {t("outcome.none")}
        </option>
        {inGroups(saved.snapshot.columns).map(({ group, members }) => (
          <optgroup key={group} label={t(`groups.${group}`)}>
            {members.map(({ key, title }) => (
              <option key={key} value={key}>
                {format.text(title)}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
    </Card>
  );
}

export function ConditionsCard(): ReactNode {
  const t = useTranslations("pathways.choose");
  const { saved, settings, cases } = useWalk();
  const { columns, source } = saved.snapshot;
  const count = settings.conditions.length;
  return (
    <Card
      title={<Term known={t("conditions.known")}>{t("conditions.title")}</Term>}
      description={t("conditions.description")}
      actions={!saved.isExample && <AddFigures />}
    >
      <div className="flex flex-col gap-5">
        {inGroups(columns.filter(({ key }) => key !== settings.outcome)).map(({ group, members }) => (
          <fieldset key={group} className="min-w-0">
            <legend className="mb-1 font-medium text-muted text-xs">{t(`groups.${group}`)}</legend>
            <div className="grid items-start gap-x-6 gap-y-1 sm:grid-cols-2 lg:grid-cols-3">
              {members.map((column) => (
                <Condition key={column.key} column={column} />
              ))}
            </div>
          </fieldset>
        ))}
        {source.kind === "units" && (
          <p className="text-muted">
            {t("conditions.fromReviews")}{" "}
            <Link href="/pathways/reviews" className="link underline">
              {t("conditions.openReviews")}
            </Link>
          </p>
        )}
        <FewCasesNotice cases={cases.length} conditions={count} />
      </div>
    </Card>
  );
}

export function FewCasesNotice({ cases, conditions }: { cases: number; conditions: number }): ReactNode {
  const t = useTranslations("pathways.choose");
  return (
    cases < CASES_PER_CONDITION * conditions && (
      <Notice tone="warning" data-testid="few-cases">
        {t("fewCases", { cases, conditions })}
      </Notice>
    )
  );
}

function Condition({ column }: { column: CaseColumn }): ReactNode {
  const t = useTranslations("pathways.choose");
  const format = useFormat();
  const { saved, settings, edit, cases } = useWalk();
  const isChosen = settings.conditions.includes(column.key);
  const missing = kept(column.values, settings).filter((value) => value === null).length;
  function toggle(): void {
    const keys = saved.snapshot.columns.map(({ key }) => key);
    edit({ conditions: keys.filter((key) => (key === column.key ? !isChosen : settings.conditions.includes(key))) });
  }
  return (
    <Checkbox
      className="py-1"
      checked={isChosen}
      disabled={!isChosen && settings.conditions.length >= PATHWAY_LIMITS.conditions}
      onChange={toggle}
      data-testid={`condition-${column.key}`}
      label={
        <span className="wrap-anywhere min-w-0">
          {format.text(column.title)} {column.fault && <Badge tone="negative">{t("unusable")}</Badge>}
          {!column.fault && missing > 0 && (
            <Badge tone="warning">{missing === cases.length ? t("noValues") : t("missing", { count: missing })}</Badge>
          )}
          {column.hint && <span className="block text-muted text-xs">{format.text(column.hint)}</span>}
        </span>
      }
    />
  );
}
