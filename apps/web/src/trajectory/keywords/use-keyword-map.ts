import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { isRefused } from "@/api/errors";
import { type Inputs, type Outputs, useTRPC } from "@/api/trpc";

const ASK_AGAIN_MS = 3000;

type KeywordMapQuery = {
  query: UseQueryResult<Outputs["teacher"]["keywords"], unknown>;
  /** No map has come yet, because the server cannot compute it for now. */
  awaited: boolean;
};

/**
 * A map that leaves out private answers needs the inference service, whose return nobody announces. So this asks until
 * it is answered, in a request of its own and with no retries, which would hold up the rest of the page.
 */
export function useKeywordMap(input: Inputs["teacher"]["keywords"]): KeywordMapQuery {
  const query = useQuery(
    useTRPC().teacher.keywords.queryOptions(input, {
      placeholderData: keepPreviousData,
      retry: false,
      refetchInterval: ({ state }) => state.status === "error" && !isRefused(state.error) && ASK_AGAIN_MS,
      trpc: { context: { unbatched: true } },
    }),
  );
  return { query, awaited: query.dataUpdatedAt === 0 && query.errorUpdateCount > 0 && !isRefused(query.error) };
}
