import { figureCell, type Sheet } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";

type Quality = Outputs["quality"]["read"];
type SourceQuality = Quality["sources"][number];

const FIGURES = ["rows", "repeated", "refused", "missingThisTerm", "missingThisYear", "skipped", "outliers"] as const;
const NONE = "–";

function Figure({ children, note }: { children: ReactNode; note?: ReactNode }): ReactNode {
  return (
    <Td numeric className="whitespace-nowrap align-top">
      {children}
      {note && <span className="block text-muted text-xs">{note}</span>}
    </Td>
  );
}

export function SourceTable({ quality }: { quality: Quality }): ReactNode {
  const t = useTranslations("quality.sources");
  const names = useTranslations("common.sources");
  const format = useFormat();
  const { teachers, sources, unplaced } = quality;

  const missing = (count: number): ReactNode => (
    <Figure note={teachers > 0 && t("of", { count, total: teachers })}>
      {teachers > 0 ? t("share", { share: count / teachers }) : NONE}
    </Figure>
  );

  function outlierNote({ source, outliers, withheld }: SourceQuality): string | null {
    if (withheld) return t("withheld");
    if (outliers?.equalQuartiles) return t("alike");
    if (!outliers?.fences || outliers.count === 0) return null;
    const { low, high } = outliers.fences;
    if (source === "log")
      return t(low > 1 ? "outsideDaily" : "overDaily", { low: Math.ceil(low), high: Math.floor(high) });
    return t("outside", { range: format.interval({ low: Math.max(0, low), high: Math.min(100, high) }) });
  }

  const table = (): Sheet => ({
    columns: [
      t("source"),
      ...FIGURES.map((name) => (name === "skipped" ? t("skippedPercent") : t(name))),
      t("heard"),
      t("latest"),
    ],
    rows: sources.map((one) => [
      ...[names(one.source), one.rows, one.repeated, one.refused, one.missingThisTerm, one.missingThisYear],
      one.items && figureCell((100 * one.items.skipped) / one.items.asked),
      one.outliers?.count ?? null,
      one.heardAt && format.instantCell(one.heardAt),
      one.latestDay,
    ]),
  });

  return (
    <>
      <Table label={t("label")} data-testid="quality-sources">
        <thead>
          <tr className="align-bottom">
            <Th>{t("source")}</Th>
            {FIGURES.map((name) => (
              <Th key={name} numeric className="min-w-20">
                {t(name)}
              </Th>
            ))}
            <Th numeric>{t("heard")}</Th>
          </tr>
        </thead>
        <tbody>
          {sources.map((one) => (
            <tr key={one.source} data-testid={`quality-${one.source}`}>
              <Th scope="row" className="whitespace-nowrap align-top">
                {names(one.source)}
              </Th>
              <Figure
                note={one.source === "log" && quality.logActions > 0 && t("actions", { count: quality.logActions })}
              >
                {format.count(one.rows)}
              </Figure>
              <Figure>{format.count(one.repeated)}</Figure>
              <Figure>{format.count(one.refused)}</Figure>
              {missing(one.missingThisTerm)}
              {missing(one.missingThisYear)}
              <Figure>{one.items ? t("share", { share: one.items.skipped / one.items.asked }) : NONE}</Figure>
              <Figure note={outlierNote(one)}>{one.outliers ? format.count(one.outliers.count) : NONE}</Figure>
              <Figure note={one.heardAt && one.latestDay && t("dated", { day: format.day(one.latestDay) })}>
                {one.heardAt ? format.instant(one.heardAt) : one.latestDay ? format.day(one.latestDay) : t("never")}
              </Figure>
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="mt-3 flex flex-wrap items-start justify-between gap-3">
        <div className="flex max-w-3xl grow basis-72 flex-col gap-1 text-muted text-xs">
          {unplaced.repeated + unplaced.refused > 0 && <p data-testid="quality-unplaced">{t("unplaced", unplaced)}</p>}
          <p>{t("outlierNote")}</p>
          <p>{t("counted", { at: format.instant(quality.countedAt), term: format.term(quality.term) })}</p>
        </div>
        <TableDownload name="data-quality" table={table} data-testid="download-quality" />
      </div>
    </>
  );
}
