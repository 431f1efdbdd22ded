import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { BUSY_MS, IDLE_MS, isActive } from "@/models/use-models";

export type Upkeep = Outputs["textModel"]["upkeep"];
export type TextRun = Upkeep["runs"][number];

export function useUpkeep() {
  const [trpc, queryClient] = [useTRPC(), useQueryClient()];
  const upkeep = useQuery(
    trpc.textModel.upkeep.queryOptions(undefined, {
      refetchInterval: ({ state: { data } }) =>
        data && (data.encoder === null || data.encoder.state === "fetching" || data.runs.some(isActive))
          ? BUSY_MS
          : IDLE_MS,
    }),
  );
  const [state, latestHash] = [upkeep.data?.encoder?.state, upkeep.data?.versions[0]?.hash];
  useEffect(() => {
    if (state ?? latestHash) void queryClient.invalidateQueries(trpc.textModel.status.queryFilter());
  }, [state, latestHash, queryClient, trpc]);
  return upkeep;
}

export function useRefreshUpkeep(): () => Promise<void> {
  const [trpc, queryClient] = [useTRPC(), useQueryClient()];
  return () => queryClient.invalidateQueries(trpc.textModel.pathFilter());
}
