import { STAGES } from "@teachline/domain/form/form";
import { tallyRules, totalOf } from "@teachline/domain/log-rules/tally-rules";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { useFormat } from "@/i18n/use-format";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { useKeptDraft } from "./kept-draft";
import { type Rules, useRules } from "./use-rules";

/** What the rules make of the stored log, with the way to their page. */
export function RulesCard(): ReactNode {
  const t = useTranslations("logRules");
  const draft = useKeptDraft();
  return (
    <Card
      title={t("use.title")}
      description={t("use.description")}
      actions={
        <ButtonLink href="/data/rules" data-testid="open-rules">
          {t("title")}
        </ButtonLink>
      }
    >
      {draft && (
        <Notice tone="warning" className="mb-4" data-testid="rules-kept">
          {t("kept")}
        </Notice>
      )}
      <QueryView
        query={useRules()}
        isEmpty={({ actions }) => actions.length === 0}
        empty={<EmptyState title={t("unmatched.noLogs")}>{t("unmatched.noLogsBody")}</EmptyState>}
      >
        {(rules) => <StageUse rules={rules} />}
      </QueryView>
    </Card>
  );
}

function StageUse({ rules: { entries, actions } }: { rules: Rules }): ReactNode {
  const t = useTranslations("logRules");
  const format = useFormat();
  const { byStage, unmatched } = useMemo(() => tallyRules(entries, actions), [entries, actions]);
  const most = Math.max(1, ...Object.values(byStage));
  return (
    <>
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-2" data-testid="stage-use">
        {[...STAGES, "none" as const].map((stage) => (
          <div key={stage} className="contents">
            <dt>{t(`stages.${stage}`)}</dt>
            <dd className="flex items-center gap-3">
              <span className="h-2 grow rounded-full bg-sunken">
                <span
                  className="block h-full rounded-full bg-accent"
                  style={{ width: `${(100 * byStage[stage]) / most}%` }}
                />
              </span>
              <span className="w-20 text-right tabular-nums">{format.count(byStage[stage])}</span>
            </dd>
          </div>
        ))}
      </dl>
      {unmatched.length > 0 && (
        <Notice tone="warning" className="mt-4" data-testid="unmatched-notice">
          {t("use.unmatched", { count: totalOf(unmatched), kinds: unmatched.length })}
        </Notice>
      )}
    </>
  );
}
