import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CheckCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { type Inputs, useTRPC } from "@/api/trpc";
import { TaggedBy } from "@/mentions/tagged-by";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { CommentRow } from "./comment-row";
import { ConfirmMasks } from "./confirm-masks";
import { useLiftedMasks } from "./use-lifted-masks";

type CommentListProps = { filter: Inputs["moderation"]["comments"]; onPage: (page: number) => void };

export function CommentList({ filter, onPage }: CommentListProps): ReactNode {
  const t = useTranslations("moderation");
  const { status, search } = filter;
  const list = useRef<HTMLDivElement>(null);
  const lifted = useLiftedMasks();
  const query = useQuery(
    useTRPC().moderation.comments.queryOptions(filter, {
      placeholderData: keepPreviousData,
      // A page of masks changes only by the moderator's own doing, so that what they confirm is what they read.
      ...(status === "masks" && { gcTime: 0, staleTime: ({ state }) => (state.data?.total ? "static" : 0) }),
    }),
  );

  /** A decided comment leaves the list, so the keyboard goes on from the one that took its place. */
  async function goOnFrom(index: number, preventScroll: boolean): Promise<void> {
    if (status === "masks") await query.refetch();
    setTimeout(() => {
      const rows = list.current?.querySelectorAll("li");
      (rows?.[Math.min(index, rows.length - 1)] ?? list.current)?.focus({ preventScroll });
    });
  }

  return (
    <div ref={list} tabIndex={-1} className="outline-none">
      <QueryView
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={<EmptyState icon={CheckCheck} title={t(`empty.${search ? "search" : status}`)} />}
      >
        {({ rows, ...paging }) => (
          <>
            <div inert={query.isPlaceholderData}>
              {rows.some(({ masks }) => masks.length > 0) && (
                <p className="mb-3 text-muted text-xs">{t("mask.legend")}</p>
              )}
              <ul>
                {rows.map((comment, index) => (
                  <CommentRow
                    key={comment.id}
                    comment={comment}
                    status={status === "masks" ? "waiting" : status}
                    lifted={lifted}
                    onDecided={() => goOnFrom(index, true)}
                  />
                ))}
              </ul>
              {status === "masks" && (
                <ConfirmMasks
                  comments={rows.map((comment) => ({ id: comment.id, masks: lifted.kept(comment) }))}
                  onDone={() => goOnFrom(0, false)}
                />
              )}
            </div>
            <Pagination {...paging} onChange={onPage} />
            <TaggedBy label={t("checkedBy")} models={rows.flatMap(({ taggedBy }) => taggedBy ?? [])} />
          </>
        )}
      </QueryView>
    </div>
  );
}
