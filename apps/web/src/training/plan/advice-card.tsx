import { useQuery } from "@tanstack/react-query";
import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { DialogButton } from "@/ui/dialog-button";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { EntryDetails, EntryFacts } from "../catalogue/entry-details";

type Recommendation = Outputs["training"]["advice"]["recommendations"][number];

const TONES = { weak: "warning", "next-step": "accent", strong: "positive", unknown: "neutral" } as const;

function Suggestion({
  reason,
  action,
  keyword,
  estimate,
  forGoal,
  heading,
  entry,
  mentors,
}: Recommendation): ReactNode {
  const t = useTranslations("training.advice");
  const format = useFormat();
  const title = entry ? format.text(entry.title) : t(action === "mentor" ? "mentor" : "assessment");
  const figures = {
    level: estimate ? format.level(estimate.level) : "",
    range: estimate ? format.interval(estimate) : "",
  };
  const names = format.list(mentors.map(({ name, unit }) => `${name} (${unit})`));
  return (
    <li
      className="flex flex-wrap items-center gap-x-6 gap-y-2 py-3 first:pt-0 last:pb-0"
      data-testid={`advice-${action}`}
    >
      <div className="wrap-break-word min-w-0 grow basis-72">
        <h3 className="flex flex-wrap items-center gap-x-2 font-semibold">
          {title}
          <Badge tone={TONES[reason]}>{t(`tags.${reason}`)}</Badge>
        </h3>
        {entry && <EntryFacts entry={entry} />}
        <p className="mt-1 max-w-3xl">
          {format.sentences(
            t(`reasons.${reason}`, { keyword: format.text(targetName(keyword)), ...figures }),
            heading && (heading === "down" || reason === "weak") && t(`headings.${heading}`),
            forGoal && t("forGoal"),
            names && t("mentors", { names }),
          )}
        </p>
      </div>
      {entry && (
        <DialogButton label={t("open")} title={title} data-testid="advice-open">
          {() => <EntryDetails entry={entry} />}
        </DialogButton>
      )}
      {action === "assessment" && (
        <ButtonLink size="small" href="/assessments">
          {t("toAssessments")}
        </ButtonLink>
      )}
    </li>
  );
}

/** The reader's own recommendations. `linked` is for a page other than their plan. */
export function AdviceCard({ linked }: { linked?: boolean }): ReactNode {
  const t = useTranslations("training.advice");
  const { training } = useTRPC();
  const query = useQuery(training.advice.queryOptions());
  useLive(`teacher:${useSession().person.id}`, [training.advice.pathFilter(), training.plan.pathFilter()], 2000);
  const link = linked && (
    <ButtonLink size="small" href="/training?view=plan">
      {t("toPlan")}
    </ButtonLink>
  );
  return (
    <Card title={t("title")} description={t("description")} actions={link} data-testid="what-next">
      <QueryView
        query={query}
        isEmpty={({ recommendations }) => recommendations.length === 0}
        empty={<EmptyState title={t("none")}>{t("noneAdvice")}</EmptyState>}
      >
        {({ recommendations }) => (
          <ul className="divide-y">
            {recommendations.map((one) => (
              <Suggestion key={one.entryId ?? one.action} {...one} />
            ))}
          </ul>
        )}
      </QueryView>
    </Card>
  );
}
