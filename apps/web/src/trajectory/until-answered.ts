import { keepPreviousData, type UseQueryResult } from "@tanstack/react-query";
import { isRefused } from "@/api/errors";

const ASK_AGAIN_MS = 3000;

/**
 * Options for a query that needs the inference service, whose return nobody announces. So it asks until it is answered,
 * in a request of its own and with no retries, which would hold up the rest of the page.
 */
export const UNTIL_ANSWERED = {
  placeholderData: keepPreviousData,
  retry: false,
  refetchInterval: ({ state }: { state: { status: string; error: unknown } }) =>
    state.status === "error" && !isRefused(state.error) && ASK_AGAIN_MS,
  trpc: { context: { unbatched: true } },
};

/** No answer has come yet, because the server cannot compute one for now. */
export function isAwaited(query: UseQueryResult<unknown, unknown>): boolean {
  return query.dataUpdatedAt === 0 && query.errorUpdateCount > 0 && !isRefused(query.error);
}
