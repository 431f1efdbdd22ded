"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { InUseCard } from "@/models/in-use-card";
import { LearnedCard } from "@/models/learned-card";
import { RunView } from "@/models/run-view";
import { RunsCard } from "@/models/runs-card";
import { TrainButton } from "@/models/train-button";
import { useModels } from "@/models/use-models";
import { VersionsCard } from "@/models/versions-card";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";

export default function Models(): ReactNode {
  const t = useTranslations();
  const { status, versions } = useModels();
  const [filters, setFilters] = useUrlFilters({ run: "" });
  function show(runId: number | null): void {
    setFilters({ run: String(runId ?? "") });
    if (runId) document.getElementById("run")?.scrollIntoView();
  }
  return (
    <>
      <PageHeader
        title={t("shell.pages.models")}
        description={t("models.description")}
        actions={status.data && <TrainButton runs={status.data.runs} onStarted={() => show(null)} />}
      />
      <QueryView query={status} skeleton={<Skeleton className="h-96" />}>
        {({ runs, ...state }) => {
          const shown = runs.find(({ id }) => String(id) === filters.run) ?? runs[0];
          return (
            <QueryView query={versions} skeleton={<Skeleton className="h-96" />}>
              {(stored) => (
                <>
                  <InUseCard stored={stored} rescoring={state.rescoring} />
                  <RunView run={shown} />
                  <LearnedCard stored={stored} />
                  <VersionsCard stored={stored} />
                  <RunsCard runs={runs} shownId={shown?.id} trainEachTerm={state.trainEachTerm} onShow={show} />
                </>
              )}
            </QueryView>
          );
        }}
      </QueryView>
    </>
  );
}
