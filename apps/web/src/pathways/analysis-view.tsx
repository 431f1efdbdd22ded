import { hashKey, useQuery } from "@tanstack/react-query";
import { chosenColumns, kept } from "@teachline/domain/pathways";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useDraft } from "@/forms/draft/use-draft";
import { useFormat } from "@/i18n/use-format";
import { BackLink } from "@/ui/back-link";
import { Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { AnalysisActions } from "./analysis-actions";
import { Steps } from "./steps";
import { useSourceText } from "./use-source-text";
import { type Saved, WalkContext } from "./walk";

export function AnalysisView({ analysisId }: { analysisId: number }): ReactNode {
  const t = useTranslations("shell.pages");
  const query = useQuery(useTRPC().pathway.read.queryOptions({ analysisId }));
  return (
    <>
      <BackLink href="/pathways">{t("pathways")}</BackLink>
      <QueryView query={query} skeleton={<Skeleton className="h-96" />}>
        {(saved) => <OpenAnalysis saved={saved} />}
      </QueryView>
    </>
  );
}

function OpenAnalysis({ saved }: { saved: Saved }): ReactNode {
  const t = useTranslations("pathways");
  const format = useFormat();
  const sourceText = useSourceText();
  const { snapshot } = saved;
  // An id alone may name another analysis once a demo has been refilled or a backup restored.
  const { values: settings, edit, discard } = useDraft(`pathway:${saved.id}:${saved.takenAt}`, saved.settings);
  const title = saved.isExample ? t("exampleTitle") : saved.title;
  const walk = {
    saved,
    settings,
    edit,
    columns: chosenColumns(snapshot, settings),
    cases: kept(snapshot.cases, settings),
    question: { analysisId: saved.id, settings },
  };
  const isChanged = hashKey([settings]) !== hashKey([saved.settings]);
  return (
    <WalkContext value={walk}>
      <PageHeader
        title={title}
        description={format.facts(
          sourceText(snapshot.source, snapshot.cases.length),
          t("takenAt", { when: format.instant(saved.takenAt) }),
        )}
        actions={<AnalysisActions title={title} isChanged={isChanged} onDiscard={discard} />}
      />
      {snapshot.source.kind === "simulated" && (
        <Notice tone="accent" data-testid="simulated">
          {t("simulatedNote")}
        </Notice>
      )}
      <Steps />
    </WalkContext>
  );
}
