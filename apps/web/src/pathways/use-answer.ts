import { hashKey, keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { type Inputs, type Outputs, useTRPCClient } from "@/api/trpc";

export const ANSWERS_KEY = "pathway-answers";
const REST_MS = 150;

type Name = "calibration" | "truthTable" | "result" | "plots" | "nearest" | "robustness";

/**
 * Asks one of the procedures that only read, though they are posted. `live` is for an input that a slider or a
 * keyboard keeps changing: it waits for a pause, and keeps the last answer on the page meanwhile.
 */
export function useAnswer<Asked extends Name>(
  name: Asked,
  input: Inputs["pathway"][Asked],
  { live = false } = {},
): UseQueryResult<Outputs["pathway"][Asked]> {
  const client = useTRPCClient();
  const text = hashKey([input]);
  const [rested, setRested] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setRested(text), REST_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const asked = live ? rested : text;
  return useQuery({
    queryKey: [ANSWERS_KEY, name, asked],
    queryFn: ({ signal }) =>
      // Unbatched, so that leaving the page ends the request, and with it the search.
      client.pathway[name as "result"].mutate(JSON.parse(asked)[0], { signal, context: { unbatched: true } }),
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: live ? keepPreviousData : undefined,
  }) as UseQueryResult<never>;
}
