import { nameKey } from "@teachline/domain/name-key";
import { nearestPage, rowsOfPage } from "@teachline/domain/paging";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { about } from "@/audit/record-of";
import { usePage } from "@/browser/use-page";
import { ShareBar } from "@/cohorts/share-bar";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import { type Column, DataTable, sheetOf } from "../data-table";

export type Progress = Outputs["observation"]["progress"];
type Named = { id: number; name: string; staffId: string; overdue: number };

const PAGE_SIZE = 25;

export function TeachersProgress({ teachers }: Pick<Progress, "teachers">): ReactNode {
  const t = useTranslations("observations.columns");
  return (
    <ProgressCard
      of="teacher"
      rows={teachers}
      shareOf={({ observed, quota, planned }) => observed / Math.max(1, quota ?? planned)}
      columns={[
        { heading: t("quota"), numeric: true, value: ({ quota }) => quota, cell: ({ quota }) => quota ?? "–" },
        { heading: t("planned"), numeric: true, value: ({ planned }) => planned },
        { heading: t("observed"), numeric: true, value: ({ observed }) => observed },
      ]}
    />
  );
}

export function ObserversProgress({ observers }: Pick<Progress, "observers">): ReactNode {
  const t = useTranslations("observations.columns");
  const rows = observers.map((one) => ({ ...one, assigned: one.done + one.open + one.overdue + one.stranded }));
  return (
    <ProgressCard
      of="observer"
      rows={rows}
      shareOf={({ done, assigned }) => done / assigned}
      columns={[
        { heading: t("planned"), numeric: true, value: ({ assigned }) => assigned },
        { heading: t("observed"), numeric: true, value: ({ done }) => done },
      ]}
    />
  );
}

type ProgressCardProps<Row> = {
  of: "teacher" | "observer";
  rows: Row[];
  columns: Column<Row>[];
  shareOf: (row: Row) => number;
};

function ProgressCard<Row extends Named>({ of, rows, columns: counts, shareOf }: ProgressCardProps<Row>): ReactNode {
  const t = useTranslations("observations");
  const { page: wanted, search, setPage, setSearch } = usePage();
  const found = rows.filter(({ name, staffId }) =>
    [name, staffId].some((text) => nameKey(text).includes(nameKey(search))),
  );
  const page = nearestPage(wanted, found.length, PAGE_SIZE);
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
            table={() => about("list.visits", found, sheetOf(columns, found))}
          />
        </>
      }
    >
      {found.length === 0 ? (
        <EmptyState title={t("noMatch")} />
      ) : (
        <DataTable
          label={t(`arrange.${of}.title`)}
          testId={`progress-by-${of}`}
          columns={columns}
          rows={rowsOfPage(found, page, PAGE_SIZE)}
          keyOf={({ id }) => id}
        />
      )}
      <Pagination page={page} pageSize={PAGE_SIZE} total={found.length} onChange={setPage} />
    </Card>
  );
}
