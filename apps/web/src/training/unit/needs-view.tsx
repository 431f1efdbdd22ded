import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { STRONG_FROM, WEAK_BELOW } from "@teachline/domain/training";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { usePage } from "@/browser/use-page";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useLive } from "@/live/use-live";
import { type Column, DataTable, sheetOf } from "@/observations/data-table";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { TableDownload } from "@/ui/table-download";
import type { Entry } from "../use-training";
import { SupportCard } from "./support-card";
import { WithUnit } from "./with-unit";

type Seats = Outputs["training"]["needs"]["seats"][number];

const LIVE_REST_MS = 10_000;

function UnitNeeds({ unitId, catalogue }: { unitId: number; catalogue: Entry[] }): ReactNode {
  const t = useTranslations("training");
  const format = useFormat();
  const { needs } = useTRPC().training;
  const { page, search } = usePage();
  const [filters] = useUrlFilters({ show: "" });
  const show =
    catalogue.find(({ id }) => String(id) === filters.show)?.id ??
    oneOf(filters.show, ["everyone"] as const) ??
    ("support" as const);
  const input = { unitId, page, search, show };
  const query = useQuery(needs.queryOptions(input, { placeholderData: keepPreviousData }));
  useLive(`unit:${unitId}`, [needs.pathFilter()], LIVE_REST_MS);
  const titles = new Map(catalogue.map(({ id, title }) => [id, format.text(title)]));
  const codes = new Map(catalogue.map(({ id, code }) => [id, code]));
  const titleOf = (entryId: number): string => titles.get(entryId) ?? "";
  const columns: Column<Seats>[] = [
    {
      heading: t("kinds.course"),
      value: (row) => titleOf(row.entryId),
      cell: ({ entryId }) => (
        <Link className="link" href={`/training?view=catalogue&search=${encodeURIComponent(codes.get(entryId) ?? "")}`}>
          {titleOf(entryId)}
        </Link>
      ),
    },
    { heading: t("needs.needed"), value: (row) => row.needed, numeric: true },
    { heading: t("needs.free"), value: (row) => row.free, numeric: true },
    { heading: t("needs.short"), value: ({ needed, free }) => (needed > free ? needed - free : null), numeric: true },
  ];
  return (
    <QueryView query={query}>
      {(data) => (
        <>
          <Card
            title={t("needs.seats")}
            description={t("needs.seatsDescription", { weak: WEAK_BELOW, strong: STRONG_FROM })}
            actions={<TableDownload name="seats-needed" table={() => sheetOf(columns, data.seats)} />}
          >
            {data.seats.length === 0 ? (
              <p className="text-muted">{t("needs.noSeats")}</p>
            ) : (
              <DataTable
                label={t("needs.seats")}
                columns={columns}
                rows={data.seats}
                keyOf={(row) => row.entryId}
                testId="seats"
              />
            )}
          </Card>
          <SupportCard needs={data} input={input} catalogue={catalogue} titleOf={titleOf} />
        </>
      )}
    </QueryView>
  );
}

export function NeedsView({ catalogue }: { catalogue: Entry[] }): ReactNode {
  return <WithUnit>{(unitId) => <UnitNeeds unitId={unitId} catalogue={catalogue} />}</WithUnit>;
}
