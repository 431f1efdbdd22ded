import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";

export type Stored = Outputs["models"]["versions"];
export type Status = Outputs["models"]["status"];
export type ListedRun = Status["runs"][number];
export type Run = Outputs["models"]["run"];
export type Tested = Extract<NonNullable<Run["report"]>["tracer"], { backtest: object }>;

export const BUSY_MS = 1000;
export const IDLE_MS = 15_000;

export const isActive = ({ status }: Pick<Run, "status">): boolean => status === "waiting" || status === "running";

/** The page asks instead of listening, because a trainer that is killed sends no notice. */
export function useModels() {
  const trpc = useTRPC();
  const status = useQuery(
    trpc.models.status.queryOptions(undefined, {
      refetchInterval: ({ state: { data } }) =>
        data?.rescoring.waiting || data?.runs.some(isActive) ? BUSY_MS : IDLE_MS,
    }),
  );
  const versions = useQuery(trpc.models.versions.queryOptions());
  const { refetch } = versions;
  const modelId = status.data?.modelId;
  const finishedId = status.data?.runs.find((run) => run.status === "finished")?.id;
  useEffect(() => {
    if (modelId ?? finishedId) void refetch({ cancelRefetch: false });
  }, [modelId, finishedId, refetch]);
  return { status, versions };
}

export function useRefreshModels(): () => Promise<void> {
  const [trpc, queryClient] = [useTRPC(), useQueryClient()];
  return () => queryClient.invalidateQueries(trpc.models.pathFilter());
}
