import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/api/trpc";
import { about } from "@/audit/record-of";
import { usePage } from "@/browser/use-page";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { TeacherLink } from "@/cohorts/teacher-link";
import { type Column, DataTable, sheetOf } from "@/observations/data-table";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { Field, Select } from "@/ui/field";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import { WithUnit } from "./with-unit";

type Row = Outputs["training"]["hours"]["rows"][number];

const YEARS_OFFERED = 10;

function HoursCard({ unitId, year }: { unitId: number; year: string }): ReactNode {
  const t = useTranslations("training");
  const { page, setPage } = usePage();
  const client = useTRPCClient();
  const input = { unitId, year: Number(year), page };
  const query = useQuery(useTRPC().training.hours.queryOptions(input, { placeholderData: keepPreviousData }));
  const columns: Column<Row>[] = [
    { heading: t("staffId"), value: (row) => row.staffId, only: "download" },
    { heading: t("name"), value: (row) => row.name, cell: (row) => <TeacherLink id={row.id} name={row.name} /> },
    { heading: t("unit"), value: (row) => row.unit, only: "wide" },
    { heading: t("record.yearColumn"), value: () => Number(year), only: "download" },
    ...(["course", "resource", "outside"] as const).map((kind) => ({
      heading: t(`kinds.${kind}`),
      value: (row: Row) => row[kind],
      numeric: true,
      only: "wide" as const,
    })),
    { heading: t("yearly.total"), value: (row) => row.total, numeric: true },
  ];
  const title = t("yearly.title", { year });
  const download = (
    <TableDownload
      name={`training-hours-${year}`}
      table={async () => {
        const { rows } = await client.training.hours.query({ ...input, all: true });
        return about("list.hours", rows, sheetOf(columns, rows));
      }}
    />
  );
  return (
    <Card title={title} description={t("yearly.description")} actions={download}>
      <QueryView query={query} isEmpty={({ total }) => total === 0} empty={<EmptyState title={t("needs.nobody")} />}>
        {({ rows, ...paging }) => (
          <>
            <DataTable label={title} columns={columns} rows={rows} keyOf={(row) => row.id} testId="hours" />
            <Pagination {...paging} onChange={setPage} />
          </>
        )}
      </QueryView>
    </Card>
  );
}

export function HoursView(): ReactNode {
  const t = useTranslations("training");
  const thisYear = useSession().today.slice(0, 4);
  const [filters, setFilters] = useUrlFilters({ year: thisYear });
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => String(Number(thisYear) - back));
  const year = oneOf(filters.year, years) ?? thisYear;
  const choice = (
    <Field label={t("record.yearColumn")} className="sm:max-w-32">
      <Select value={year} data-testid="year" onChange={({ target }) => setFilters({ year: target.value })}>
        {years.map((one) => (
          <option key={one}>{one}</option>
        ))}
      </Select>
    </Field>
  );
  return <WithUnit beside={choice}>{(unitId) => <HoursCard unitId={unitId} year={year} />}</WithUnit>;
}
