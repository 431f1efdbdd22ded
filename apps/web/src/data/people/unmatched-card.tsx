import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { UserCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { everyRow } from "@/api/every-row";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { Segmented } from "@/ui/segmented";
import { EmptyState } from "@/ui/states";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { DecisionForm, MatchForm } from "./identity-forms";
import { IdentityRow, nameOf, type Task } from "./identity-row";

const VIEWS = ["waiting", "decided"] as const;
const COLUMNS = ["name", "kind", "value", "rows", "from", "decision"] as const;

export function UnmatchedCard(): ReactNode {
  const t = useTranslations("rosters.waiting");
  const format = useFormat();
  const [filters, setFilters] = useState({ decided: false, search: "", page: 1 });
  const [task, setTask] = useState<Task | null>(null);
  const [reminders, setReminders] = useState<string[]>([]);
  const queryClient = useQueryClient();
  const { identity } = useTRPC();
  const list = useQuery(identity.list.queryOptions(filters, { placeholderData: keepPreviousData }));
  const view = filters.decided ? "decided" : "waiting";
  const close = (): void => setTask(null);

  function remind(files: string[]): void {
    if (!task || files.length === 0) return;
    setReminders([
      ...new Set([...reminders, t("importAgain", { name: nameOf(task.entry), files: format.list(files) })]),
    ]);
  }

  async function everyPage(): Promise<Sheet> {
    const all = await everyRow((page) =>
      queryClient.fetchQuery(identity.list.queryOptions({ ...filters, page, long: true })),
    );
    const rows = all.map(({ kind, value, label, held, sources, state, person }) => {
      const from = format.list(sources.map((name) => name ?? t("feed")));
      const decision =
        state === "waiting" ? null : t(`states.${state}`, { name: person?.name ?? "", staffId: person?.staffId ?? "" });
      return [label, t(`kinds.${kind}`), value, held, from, decision];
    });
    return { columns: COLUMNS.map((column) => t(`columns.${column}`)), rows };
  }

  return (
    <Card
      title={t("title")}
      description={t("description")}
      data-testid="unmatched"
      actions={
        <>
          <Segmented
            label={t("show")}
            testId="identities"
            options={VIEWS.map((value) => ({ value, label: t(value, { count: list.data?.[value] ?? 0 }) }))}
            value={view}
            onChange={(value) => setFilters({ decided: value === "decided", search: "", page: 1 })}
          />
          {list.data?.total ? (
            <TableDownload name="people-to-match" table={everyPage} data-testid="download-unmatched" />
          ) : null}
        </>
      }
    >
      {reminders.map((text) => (
        <Notice key={text} tone="warning" className="mb-3" data-testid="import-again">
          {text}
        </Notice>
      ))}
      {list.data && (filters.search || list.data[view] > list.data.pageSize) && (
        <SearchInput
          label={t("search")}
          className="mb-3 max-w-sm"
          value={filters.search}
          onChange={(search) => setFilters({ ...filters, search, page: 1 })}
        />
      )}
      <QueryView
        query={list}
        isEmpty={({ total }) => total === 0}
        empty={
          <EmptyState
            icon={UserCheck}
            title={t(filters.search ? "noMatch" : filters.decided ? "noneDecided" : "none")}
          />
        }
      >
        {({ rows, page, pageSize, total }) => (
          <>
            <ul className="divide-y border-t">
              {rows.map((entry) => (
                <IdentityRow key={entry.id} entry={entry} onTask={setTask} />
              ))}
            </ul>
            <Pagination
              {...{ page, pageSize, total }}
              list={t("title")}
              onChange={(page) => setFilters({ ...filters, page })}
            />
          </>
        )}
      </QueryView>
      <Dialog
        open={task !== null}
        onClose={close}
        title={task && t(`${task.action}.title`, { name: nameOf(task.entry) })}
      >
        {task?.action === "match" ? (
          <MatchForm task={task} onClose={close} onMatched={remind} />
        ) : (
          task && <DecisionForm task={task} onClose={close} />
        )}
      </Dialog>
    </Card>
  );
}
