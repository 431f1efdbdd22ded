import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { AssignmentState } from "@teachline/domain/observation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/api/trpc";
import { about } from "@/audit/record-of";
import { usePage } from "@/browser/use-page";
import { ShareBar } from "@/cohorts/share-bar";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import { type Column, DataTable, sheetOf } from "../data-table";
import type { Scope } from "../unit-scope";

export type Progress = Outputs["observation"]["progress"];
type Named = { id: number; name: string; staffId: string; overdue: number };
type Listed<Row> = { rows: Row[]; total: number; page: number; pageSize: number };

export function assignedIn({ done, open, overdue, stranded }: Record<AssignmentState, number>): number {
  return done + open + overdue + stranded;
}

export function TeachersProgress({ scope }: { scope: Scope }): ReactNode {
  const t = useTranslations("observations.columns");
  const client = useTRPCClient();
  const { page, search } = usePage();
  const input = { ...scope, page, search };
  const query = useQuery(
    useTRPC().observation.teachersProgress.queryOptions(input, { placeholderData: keepPreviousData }),
  );
  return (
    <ProgressCard
      of="teacher"
      query={query}
      readAll={() => client.observation.teachersProgress.query({ ...input, all: true })}
      shareOf={({ observed, quota, planned }) => observed / Math.max(1, quota ?? planned)}
      columns={[
        { heading: t("quota"), numeric: true, value: ({ quota }) => quota, cell: ({ quota }) => quota ?? "–" },
        { heading: t("planned"), numeric: true, value: ({ planned }) => planned },
        { heading: t("observed"), numeric: true, value: ({ observed }) => observed },
      ]}
    />
  );
}

export function ObserversProgress({ scope }: { scope: Scope }): ReactNode {
  const t = useTranslations("observations.columns");
  const client = useTRPCClient();
  const { page, search } = usePage();
  const input = { ...scope, page, search };
  const query = useQuery(
    useTRPC().observation.observersProgress.queryOptions(input, { placeholderData: keepPreviousData }),
  );
  return (
    <ProgressCard
      of="observer"
      query={query}
      readAll={() => client.observation.observersProgress.query({ ...input, all: true })}
      shareOf={(row) => row.done / assignedIn(row)}
      columns={[
        { heading: t("planned"), numeric: true, value: assignedIn },
        { heading: t("observed"), numeric: true, value: ({ done }) => done },
      ]}
    />
  );
}

type ProgressCardProps<Row> = {
  of: "teacher" | "observer";
  query: { data: Listed<Row> | undefined; error: unknown; refetch: () => unknown };
  readAll: () => Promise<Listed<Row>>;
  columns: Column<Row>[];
  shareOf: (row: Row) => number;
};

function ProgressCard<Row extends Named>({
  of,
  query,
  readAll,
  columns: counts,
  shareOf,
}: ProgressCardProps<Row>): ReactNode {
  const t = useTranslations("observations");
  const { search, setPage, setSearch } = usePage();
  const columns: Column<Row>[] = [
    { heading: t(`columns.${of}`), value: ({ name }) => name },
    { heading: t("columns.staffId"), value: ({ staffId }) => staffId, only: "download" },
    ...counts,
    {
      heading: t("states.overdue"),
      numeric: true,
      value: ({ overdue }) => overdue,
      cell: ({ overdue }) => (overdue > 0 ? <Badge tone="negative">{overdue}</Badge> : 0),
    },
    { heading: t("columns.progress"), cell: (row) => <ShareBar share={Math.min(1, shareOf(row))} /> },
  ];
  return (
    <Card
      title={t(`arrange.${of}.title`)}
      description={t(`arrange.${of}.hint`)}
      actions={
        <>
          <SearchInput label={t("list.search")} value={search} onChange={setSearch} />
          <TableDownload
            name={`observation-progress-by-${of}`}
            table={async () => {
              const { rows } = await readAll();
              return about("list.visits", rows, sheetOf(columns, rows));
            }}
          />
        </>
      }
    >
      <QueryView query={query} isEmpty={({ total }) => total === 0} empty={<EmptyState title={t("noMatch")} />}>
        {({ rows, ...paging }) => (
          <>
            <DataTable
              label={t(`arrange.${of}.title`)}
              testId={`progress-by-${of}`}
              columns={columns}
              rows={rows}
              keyOf={({ id }) => id}
            />
            <Pagination {...paging} onChange={setPage} />
          </>
        )}
      </QueryView>
    </Card>
  );
}
