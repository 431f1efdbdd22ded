import type { QueryClient, QueryFilters } from "@tanstack/react-query";

/** Resolves once the queries hold answers to requests sent after this call. It cancels nothing, and never rejects. */
export async function refetchAfresh(queryClient: QueryClient, filters: QueryFilters): Promise<void> {
  // A request already under way may have been answered before the change, so let it finish and then ask again.
  await queryClient.refetchQueries({ ...filters, fetchStatus: "fetching" }, { cancelRefetch: false });
  await queryClient.invalidateQueries(filters, { cancelRefetch: false });
}
