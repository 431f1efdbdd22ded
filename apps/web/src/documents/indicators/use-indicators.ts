import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type Inputs, type Outputs, useTRPC } from "@/api/trpc";
import { useLive } from "@/live/use-live";

export type Coverage = Outputs["documentIndicators"]["coverage"];
export type Sentence = Outputs["documentIndicators"]["sentences"]["sentences"][number];
export type Verdict = Inputs["indicatorReview"]["label"]["label"];
export type Material = Pick<Outputs["document"]["read"], "id" | "title" | "mayCorrect">;

const REST_MS = 1000;

export function useLiveIndicators(documentId: number): void {
  useLive(`document:${documentId}`, [useTRPC().documentIndicators.pathFilter()], REST_MS);
}

/** Saves reach the server in the order they were made, and the figures are fetched again after the last. */
export function useLabelSentence(documentId: number, onFailure?: (position: number, error: unknown) => void) {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  return useMutation(
    trpc.indicatorReview.label.mutationOptions({
      scope: { id: `indicator-review:${documentId}` },
      onError: (error, { position }) => onFailure?.(position, error),
      onSettled() {
        if (queryClient.isMutating({ mutationKey: trpc.indicatorReview.label.mutationKey() }) > 1) return;
        void queryClient.invalidateQueries(trpc.documentIndicators.pathFilter());
      },
    }),
  );
}

/** Every row of a list that the server gives a page at a time. */
export async function allPages<Row>(
  pageSize: number,
  load: (page: { page: number; pageSize: number }) => Promise<Row[]>,
): Promise<Row[]> {
  const pages: Row[][] = [];
  do pages.push(await load({ page: pages.length + 1, pageSize }));
  while (pages.at(-1)?.length === pageSize);
  return pages.flat();
}
