import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { TableDownload } from "@/ui/table-download";
import { type Column, DataTable, sheetOf } from "../data-table";
import { type Agreement, coefficient } from "./figures";

type Item = Agreement["items"][number];

export function ItemsCard({ items, needed }: { items: Item[]; needed: number }): ReactNode {
  const t = useTranslations("observations.agreement");
  const { text, percent, facts, sentences } = useFormat();
  const figure = (
    heading: string,
    value: (item: Item) => number | null,
    format: (value: number) => string,
  ): Column<Item> => ({
    heading,
    value,
    numeric: true,
    cell: (item) => (value(item) === null ? "–" : format(value(item) as number)),
  });
  const columns: Column<Item>[] = [
    {
      heading: t("item"),
      value: ({ label }) => text(label),
      cell: ({ label, min, max, rounded }) => (
        <>
          {text(label)}{" "}
          <span className="whitespace-nowrap font-normal text-muted text-xs">
            {facts(`${min}–${max}`, rounded && t("rounded"))}
          </span>
        </>
      ),
    },
    {
      heading: t("scale"),
      only: "download",
      value: ({ min, max }) => t("range", { low: String(min), high: String(max) }),
    },
    { heading: t("lessons"), numeric: true, value: ({ lessons }) => lessons },
    figure(t("icc"), ({ icc }) => icc?.value ?? null, coefficient),
    {
      heading: t("intervalHeading"),
      numeric: true,
      cell: ({ icc }) => (icc ? t("range", { low: coefficient(icc.low), high: coefficient(icc.high) }) : "–"),
    },
    { heading: t("low"), only: "download", value: ({ icc }) => icc?.low ?? null },
    { heading: t("high"), only: "download", value: ({ icc }) => icc?.high ?? null },
    figure(t("quadratic"), ({ quadraticKappa }) => quadraticKappa, coefficient),
    figure(t("linear"), ({ linearKappa }) => linearKappa, coefficient),
    figure(t("exact"), ({ exact }) => exact, percent),
    figure(t("adjacent"), ({ adjacent }) => adjacent, percent),
  ];
  return (
    <Card
      title={t("byItem")}
      description={sentences(t("byItemHint", { needed }), items.some(({ rounded }) => rounded) && t("roundedHint"))}
      actions={<TableDownload name="agreement-by-item" table={() => sheetOf(columns, items)} />}
    >
      <DataTable
        label={t("byItem")}
        testId="agreement-by-item"
        columns={columns}
        rows={items}
        keyOf={({ item }) => item}
      />
    </Card>
  );
}
