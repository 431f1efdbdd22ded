import { useInfiniteQuery } from "@tanstack/react-query";
import type { Indicator } from "@teachline/domain/indicators";
import { useEffect, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useLabelSentence } from "../use-indicators";

/** The next page is fetched this many sentences ahead, so that a quick reviewer never waits. */
const LEAD = 15;

type Sentence = Outputs["indicatorReview"]["queue"]["sentences"][number];
type Decision = { index: number; sentence: Sentence; label: Indicator | null };

export type Queue = {
  query: { data: Sentence[] | undefined; error: unknown; refetch: () => unknown };
  /** Undefined past the end. */
  sentence: Sentence | undefined;
  hasMore: boolean;
  canGoBack: boolean;
  /** What was decided about `sentence` in this sitting, and the latest decision of all. */
  decided: Decision | undefined;
  latest: Decision | undefined;
  decidedCount: number;
  isSaving: boolean;
  /** Saves that failed and have not been made again. `by` is the move to the first of them. */
  unsaved: { count: number; error: unknown; by: number } | undefined;
  decide(label: Indicator | null): void;
  move(by: number): void;
  undo(): void;
};

/** The queue as it was when opened, so that nothing shifts under the reviewer. It moves on before a save is answered. */
export function useQueue(documentId: number, indicator: Indicator | undefined): Queue {
  const query = useInfiniteQuery(
    useTRPC().indicatorReview.queue.infiniteQueryOptions(
      { documentId, indicator },
      { getNextPageParam: ({ next }) => next, staleTime: Infinity, gcTime: 0 },
    ),
  );
  const sentences = query.data?.pages.flatMap((page) => page.sentences);
  const count = sentences?.length ?? 0;
  const [index, setIndex] = useState(0);
  const [decisions, setDecisions] = useState<Decision[]>([]);
  const [failures, setFailures] = useState<{ index: number; error: unknown }[]>([]);
  const forget = (position: number): void =>
    setDecisions((all) => all.filter(({ sentence }) => sentence.position !== position));
  const save = useLabelSentence(documentId, (position, error) => {
    forget(position);
    // Going back unasked would put the reviewer's next key on the wrong sentence.
    const failed = sentences?.findIndex((sentence) => sentence.position === position) ?? 0;
    setFailures((all) => [...all.filter((failure) => failure.index !== failed), { index: failed, error }]);
  });

  const wantsMore = query.hasNextPage && !query.isFetching && index + LEAD >= count;
  const { fetchNextPage, isError } = query;
  useEffect(() => {
    if (wantsMore && !isError) void fetchNextPage();
  }, [wantsMore, isError, fetchNextPage]);

  const [sentence, latest] = [sentences?.[index], decisions.at(-1)];
  return {
    // A refetch would leave out what has been reviewed, and so shift the rest.
    query: { data: sentences, error: query.error, refetch: sentences ? fetchNextPage : query.refetch },
    sentence,
    hasMore: query.hasNextPage,
    canGoBack: index > 0,
    decided: decisions.find((decision) => decision.index === index),
    latest,
    decidedCount: decisions.length,
    isSaving: save.isPending,
    unsaved: failures[0] && { count: failures.length, error: failures[0].error, by: failures[0].index - index },
    decide(label) {
      if (!sentence) return;
      save.mutate({ documentId, position: sentence.position, label: label ?? "none" });
      setDecisions((all) => [...all.filter((decision) => decision.index !== index), { index, sentence, label }]);
      setFailures((all) => all.filter((failure) => failure.index !== index));
      setIndex(index + 1);
    },
    move: (by) => setIndex(Math.max(0, Math.min(count, index + by))),
    undo() {
      if (!latest) return;
      save.mutate({ documentId, position: latest.sentence.position, label: "model" });
      forget(latest.sentence.position);
      setIndex(latest.index);
    },
  };
}
