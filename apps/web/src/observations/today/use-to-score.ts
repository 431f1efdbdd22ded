import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { type Outputs, useTRPC } from "@/api/trpc";

export type ToScore = Outputs["observation"]["toScore"];
export type OwnAssignment = ToScore["assignments"][number];

/** Never dropped from memory: the next lesson may be in a room without a signal. */
export function useToScore(): UseQueryResult<ToScore, unknown> {
  return useQuery(useTRPC().observation.toScore.queryOptions(undefined, { gcTime: Infinity }));
}

/** The form that a drop-in starts with. */
export function useUsualInstrument(): InstrumentRef {
  const { data } = useQuery(useTRPC().instrument.offered.queryOptions({ kind: "observation" }, { gcTime: Infinity }));
  const { id, version } = data?.[0] ?? LESSON_OBSERVATION;
  return { id, version };
}
