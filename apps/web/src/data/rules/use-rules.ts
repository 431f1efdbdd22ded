import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Outputs, useTRPC } from "@/api/trpc";

const BUSY_POLL_MS = 2000;
const IDLE_POLL_MS = 30_000;

export type Rules = Outputs["logRules"]["read"];

export function useRules(): UseQueryResult<Rules, unknown> {
  return useQuery(
    useTRPC().logRules.read.queryOptions(undefined, {
      refetchInterval: ({ state: { data } }) => (data && data.recounted !== null ? BUSY_POLL_MS : IDLE_POLL_MS),
    }),
  );
}
