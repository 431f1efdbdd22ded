import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { InUseCard } from "./in-use-card";
import { LearnedCard } from "./learned-card";
import { RunView } from "./run-view";
import { RunsCard } from "./runs-card";
import { TrainButton } from "./train-button";
import { useModels } from "./use-models";
import { VersionsCard } from "./versions-card";

export function ScoringModels(): ReactNode {
  const { status, versions } = useModels();
  const [filters, setFilters] = useUrlFilters({ run: "" });
  function show(runId: number): void {
    setFilters({ run: String(runId) });
    document.getElementById("run")?.scrollIntoView();
  }
  return (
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
  );
}

export function ScoringActions(): ReactNode {
  const { data } = useQuery(useTRPC().models.status.queryOptions());
  const [, setFilters] = useUrlFilters({ run: "" });
  return data && <TrainButton runs={data.runs} onStarted={() => setFilters({ run: "" })} />;
}
