import { TEXT_TASKS } from "@teachline/domain/text-models";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { EncoderCard } from "./encoder-card";
import { TaskCard } from "./task-card";
import { TextRunView } from "./text-run-view";
import { TextRunsCard } from "./text-runs-card";
import { useUpkeep } from "./use-upkeep";

export function TextModels(): ReactNode {
  const query = useUpkeep();
  const [filters, setFilters] = useUrlFilters({ run: "" });
  function show(runId: number | null): void {
    setFilters({ run: String(runId ?? "") });
    // The first run's card is not there until the next frame.
    requestAnimationFrame(() => document.getElementById("text-run")?.scrollIntoView());
  }
  return (
    <QueryView query={query} skeleton={<Skeleton className="h-96" />}>
      {(upkeep) => {
        const { encoder, encoderName, runs, versions } = upkeep;
        const shown = runs.find(({ id }) => String(id) === filters.run) ?? runs[0];
        return (
          <>
            <div className="grid gap-4 sm:gap-5 lg:grid-cols-2">
              {TEXT_TASKS.map((task) => (
                <TaskCard key={task} task={task} upkeep={upkeep} onStarted={() => show(null)} />
              ))}
            </div>
            <EncoderCard encoder={encoder} encoderName={encoderName} />
            {shown && <TextRunView key={shown.id} run={shown} />}
            {shown && <TextRunsCard runs={runs} versions={versions} shownId={shown.id} onShow={show} />}
          </>
        );
      }}
    </QueryView>
  );
}
