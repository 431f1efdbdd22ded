import { skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Instrument, InstrumentRef } from "@teachline/domain/instrument";
import { useTRPC } from "@/api/trpc";

/** A published version, which never changes and so is fetched once. */
export function useInstrument(ref: InstrumentRef | null | undefined): UseQueryResult<Instrument, unknown> {
  const trpc = useTRPC();
  const input = ref ? { id: ref.id, version: ref.version } : skipToken;
  return useQuery(trpc.instrument.read.queryOptions(input, { staleTime: Infinity, gcTime: Infinity }));
}
