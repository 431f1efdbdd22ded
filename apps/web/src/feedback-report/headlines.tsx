import clsx from "clsx";
import { ArrowDown, ArrowUp, Equal } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Headline } from "@/levels/headline";
import { Badge } from "@/ui/badge";
import { CARD_SURFACE } from "@/ui/card";
import { bandRange, type Figures, type Report } from "./report";

const VERDICT_ICONS = { higher: ArrowUp, lower: ArrowDown, unclear: Equal };

type ComparisonProps = {
  label: string;
  testId: string;
  compared: Figures["comparedWithUnit"];
  /** Why there is no comparison, or else a caution about it. */
  note: string | false;
};

function Comparison({ label, testId, compared, note }: ComparisonProps): ReactNode {
  const t = useTranslations("feedbackReport");
  const { change, sentences } = useFormat();
  const Icon = compared && VERDICT_ICONS[compared.difference.verdict];
  const { points = 0, low = 0, high = 0 } = compared?.difference ?? {};
  return (
    <div className={clsx(CARD_SURFACE, "flex flex-col gap-2.5")} data-testid={testId}>
      <h2 className="font-medium">{label}</h2>
      <p
        className={clsx("flex min-h-10 items-center gap-2", compared ? "font-semibold text-xl" : "text-lg text-muted")}
      >
        {Icon && <Icon className="size-5 shrink-0 text-muted" />}
        {compared ? t(`verdict.${compared.difference.verdict}`) : t("compare.noUnit")}
      </p>
      {compared && (
        <p>
          {t("compare.against", {
            name: compared.name,
            score: compared.score.value.toFixed(1),
            count: compared.students,
          })}
        </p>
      )}
      <p className="mt-auto text-muted text-xs">
        {sentences(
          compared && t("compare.difference", { points: change(points), low: change(low), high: change(high) }),
          compared?.difference.verdict === "unclear" && low * high > 0 && t("compare.small"),
          note,
        )}
      </p>
    </div>
  );
}

type ReportProps = { report: Report; figures: Figures };

export function ReportHeadlines({ report, figures }: ReportProps): ReactNode {
  const t = useTranslations("feedbackReport");
  const format = useFormat();
  const { overall, comparedWithUnit: unit, comparedWithLastTerm: last } = figures;
  if (figures.indicators.length === 0) return null;
  return (
    <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col sm:gap-4">
      <Headline
        label={t("overall")}
        testId="feedback-overall"
        value={overall?.value ?? null}
        format={(value) => value.toFixed(1)}
        interval={overall}
        badge={overall && <Badge tone="accent">{t("inBand", { range: bandRange(overall) })}</Badge>}
      >
        {overall ? t("outOf", { count: report.turnout.responses }) : t("noRatings")}
      </Headline>
      {overall && !report.scope.unverified && (
        <>
          {(unit || report.scope.teacher) && (
            <Comparison
              label={t("compare.unit")}
              testId="feedback-unit"
              compared={unit}
              note={!unit && t("compare.fewTeachers")}
            />
          )}
          <Comparison
            label={t("compare.term")}
            testId="feedback-last-term"
            compared={last && { ...last, name: format.term(last.term) }}
            note={last ? !last.sameForm && t("compare.otherVersion") : t("compare.noTerm")}
          />
        </>
      )}
    </div>
  );
}

export function Facts({ report: { turnout, scope }, figures: { alpha, uniformShare } }: ReportProps): ReactNode {
  const t = useTranslations("feedbackReport.facts");
  const format = useFormat();
  const { responses, unverified, answered, asked, rate } = turnout;
  const left = scope.unverified ? 0 : answered - (responses - unverified);
  const facts = [
    ["responses", format.count(responses), left > 0 && t("left", { count: left })],
    ["rate", rate !== null && !scope.unverified && format.percent(rate), t("rateNote", { answered, asked })],
    ["alpha", alpha?.toFixed(2), t("alphaNote")],
    ["uniform", uniformShare !== null && format.percent(uniformShare), t("uniformNote")],
  ] as const;
  return (
    <dl className={clsx(CARD_SURFACE, "grid grid-cols-2 gap-x-6 gap-y-4 sm:grid-cols-4")}>
      {facts.map(
        ([id, value, note]) =>
          value && (
            <div key={id}>
              <dt className="text-muted">{t(id)}</dt>
              <dd className="font-semibold text-xl tabular-nums" data-testid={`feedback-${id}`}>
                {value}
              </dd>
              {note && <dd className="text-muted text-xs">{note}</dd>}
            </div>
          ),
      )}
    </dl>
  );
}
