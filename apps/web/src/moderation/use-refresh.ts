import { useQueryClient } from "@tanstack/react-query";
import { useTRPC } from "@/api/trpc";

/** Fetches again whatever a moderator's decision changes. */
export function useRefresh(): () => Promise<unknown> {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const changed = [trpc.moderation.pathFilter(), trpc.feedbackReport.pathFilter()];
  return () => Promise.all(changed.map((filters) => queryClient.invalidateQueries(filters)));
}
