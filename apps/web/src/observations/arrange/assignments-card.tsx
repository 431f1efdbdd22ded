import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { ASSIGNMENT_STATES } from "@teachline/domain/observation";
import { BellRing } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC, useTRPCClient } from "@/api/trpc";
import { about } from "@/audit/record-of";
import { usePage } from "@/browser/use-page";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { useOnlyPools } from "@/features/use-only-pools";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { ErrorNotice } from "@/ui/notice";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { Segmented } from "@/ui/segmented";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import { useToast } from "@/ui/toast";
import { type Column, DataTable, sheetOf } from "../data-table";
import type { Scope } from "../unit-scope";
import { type Assignment, ChangeForm } from "./change-form";
import type { Progress } from "./progress-cards";

const TONES = { overdue: "negative", stranded: "warning", open: "neutral", done: "positive" } as const;

/** Opens on the overdue list while anything is overdue. */
export function AssignmentsCard({ scope, totals }: { scope: Scope; totals: Progress }): ReactNode {
  const t = useTranslations("observations");
  const trpc = useTRPC();
  const client = useTRPCClient();
  const toast = useToast();
  const { page, search, setPage, setSearch } = usePage();
  const [filters, setFilters] = useUrlFilters({ state: "", page: "1" });
  const choices = [...ASSIGNMENT_STATES.filter((one) => one !== "stranded" || totals.stranded > 0), "all" as const];
  const chosen = oneOf(filters.state, choices) ?? (totals.overdue > 0 ? "overdue" : "all");
  const input = { ...scope, search, page, state: chosen === "all" ? undefined : chosen };
  const query = useQuery(trpc.observation.assignments.queryOptions(input, { placeholderData: keepPreviousData }));
  const remind = useMutation(
    trpc.observation.remind.mutationOptions({
      onSuccess: ({ observers }) => toast(t("arrange.reminded", { count: observers })),
    }),
  );
  const [changing, setChanging] = useState<Assignment | null>(null);
  const columns = useColumns(setChanging);
  return (
    <Card
      title={t("arrange.lists.assignments")}
      actions={
        <>
          {totals.overdue > 0 && (
            <Button size="small" data-testid="remind" pending={remind.isPending} onClick={() => remind.mutate(scope)}>
              <BellRing />
              {t("arrange.remind")}
            </Button>
          )}
          <TableDownload
            name="observation-assignments"
            table={async () => {
              const { rows } = await client.observation.assignments.query({ ...input, all: true });
              return about(
                "list.visits",
                rows.map(({ teacher }) => teacher),
                sheetOf(columns, rows),
              );
            }}
          />
        </>
      }
    >
      <ErrorNotice error={remind.error} className="mb-3" />
      <div className="mb-3 flex flex-wrap items-center justify-between gap-3">
        <Segmented
          plain
          label={t("columns.state")}
          testId="state"
          options={choices.map((value) => ({ value, label: t(`states.${value}`) }))}
          value={chosen}
          onChange={(state) => setFilters({ state, page: undefined })}
        />
        <SearchInput
          label={t("arrange.search")}
          className="max-sm:w-full sm:w-72"
          value={search}
          onChange={setSearch}
        />
      </div>
      <QueryView
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={<EmptyState title={t(chosen === "overdue" && !search ? "arrange.noneOverdue" : "noMatch")} />}
      >
        {({ rows, ...paging }) => (
          <>
            <DataTable
              label={t("arrange.lists.assignments")}
              testId="assignments"
              columns={columns}
              rows={rows}
              keyOf={({ id }) => id}
            />
            <Pagination {...paging} onChange={setPage} />
          </>
        )}
      </QueryView>
      <Dialog open={changing !== null} onClose={() => setChanging(null)} title={t("change.title")}>
        {changing && <ChangeForm scope={scope} assignment={changing} onDone={() => setChanging(null)} />}
      </Dialog>
    </Card>
  );
}

function useColumns(onChange: (assignment: Assignment) => void): Column<Assignment>[] {
  const t = useTranslations("observations");
  const { day, facts } = useFormat();
  const { person } = useSession();
  const onlyPools = useOnlyPools();
  const withDetail = (main: string, detail: ReactNode): ReactNode => (
    <>
      {main}
      <span className="block font-normal text-muted text-xs">{detail}</span>
    </>
  );

  function action(row: Assignment): ReactNode {
    const about = <span className="sr-only">{facts(row.teacher.name, row.course)}</span>;
    if (row.recordId) {
      if (onlyPools && row.teacher.id !== person.id) return null;
      return (
        <ButtonLink size="small" href={`/observations/${row.recordId}`}>
          {t("arrange.read")}
          {about}
        </ButtonLink>
      );
    }
    if (row.teacher.id === person.id) return <span className="text-muted text-xs">{t("arrange.own")}</span>;
    return (
      <Button size="small" data-testid="change" onClick={() => onChange(row)}>
        {t("arrange.change")}
        {about}
      </Button>
    );
  }

  return [
    {
      heading: t("columns.teacher"),
      value: ({ teacher }) => teacher.name,
      cell: (row) => withDetail(row.teacher.name, facts(row.course, row.class)),
    },
    { heading: t("columns.staffId"), value: ({ teacher }) => teacher.staffId, only: "download" },
    { heading: t("columns.course"), value: ({ course }) => course, only: "download" },
    { heading: t("columns.class"), value: (row) => row.class, only: "download" },
    {
      heading: t("columns.observer"),
      value: ({ observer }) => observer.name,
      cell: (row) => withDetail(row.observer.name, row.doubleScored && t("columns.double")),
    },
    { heading: t("columns.double"), value: ({ doubleScored }) => Number(doubleScored), only: "download" },
    { heading: t("columns.due"), value: ({ dueOn }) => dueOn, cell: ({ dueOn }) => day(dueOn) },
    { heading: t("columns.day"), value: ({ observedOn }) => observedOn, only: "download" },
    {
      heading: t("columns.state"),
      value: ({ state }) => t(`states.${state}`),
      cell: ({ state }) => <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>,
    },
    { heading: t("columns.action"), numeric: true, cell: action },
  ];
}
