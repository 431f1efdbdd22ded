import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Outputs, useTRPC } from "@/api/trpc";

const BUSY_POLL_MS = 3000;
const IDLE_POLL_MS = 30_000;

export type ScoringStatus = UseQueryResult<Outputs["scoring"]["status"], unknown>;

export function useScoringStatus(): ScoringStatus {
  return useQuery(
    useTRPC().scoring.status.queryOptions(undefined, {
      refetchInterval: ({ state: { data } }) => (data?.device && !data.waitingTeachers ? IDLE_POLL_MS : BUSY_POLL_MS),
    }),
  );
}
