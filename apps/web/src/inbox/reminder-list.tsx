import { useInfiniteQuery, useMutation, useQueryClient } from "@tanstack/react-query";
import clsx from "clsx";
import { BellOff, CheckCheck } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";

export function ReminderList({ anyUnread, onChoose }: { anyUnread: boolean; onChoose: () => void }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const query = useInfiniteQuery(
    trpc.reminder.list.infiniteQueryOptions({}, { getNextPageParam: ({ nextCursor }) => nextCursor, staleTime: 0 }),
  );
  const markRead = useMutation(
    trpc.reminder.markRead.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.reminder.pathFilter()),
    }),
  );
  const reminders = query.data?.pages.flatMap((page) => page.reminders) ?? [];
  const [newest] = reminders;

  return (
    <QueryView
      query={query}
      isEmpty={() => !newest}
      empty={
        <EmptyState icon={BellOff} title={t("inbox.empty")}>
          {t("inbox.emptyAdvice")}
        </EmptyState>
      }
    >
      {() => (
        <div className="flex flex-col gap-3">
          <ol className="-mx-2 max-h-[60dvh] overflow-y-auto">
            {reminders.map(({ id, text, path, createdAt, readAt }) => (
              <li key={id}>
                <Link
                  href={path}
                  prefetch={false}
                  data-testid="reminder"
                  className="flex gap-2.5 rounded-lg p-2 -outline-offset-2 hover:bg-sunken"
                  onClick={() => {
                    if (!readAt) markRead.mutate({ id });
                    onChoose();
                  }}
                >
                  <span className={clsx("mt-1.5 size-2 shrink-0 rounded-full", !readAt && "bg-accent")} />
                  <span className={clsx("wrap-anywhere", readAt ? "text-muted" : "font-medium")}>
                    {!readAt && <span className="sr-only">{t("inbox.unread")} </span>}
                    {format.text(text)}
                    <span className="block font-normal text-muted text-xs">{format.instant(createdAt)}</span>
                  </span>
                </Link>
              </li>
            ))}
          </ol>
          <ErrorNotice error={markRead.error} />
          <div className="flex flex-wrap justify-end gap-2 empty:hidden">
            {query.hasNextPage && (
              <Button size="small" pending={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
                {t("common.loadMore")}
              </Button>
            )}
            {anyUnread && newest && (
              <Button size="small" data-testid="mark-all-read" onClick={() => markRead.mutate({ upToId: newest.id })}>
                <CheckCheck />
                {t("inbox.markAll")}
              </Button>
            )}
          </div>
        </div>
      )}
    </QueryView>
  );
}
