import { figureCell } from "@teachline/domain/sheet";
import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import { useFormat } from "@/i18n/use-format";
import { Change } from "@/levels/change";
import { LevelBar } from "@/levels/level-bar";
import { DimensionLabel } from "@/levels/target-name";
import type { Column } from "./figure-table";
import type { Report } from "./report-types";
import { RestatedMark } from "./restatements-card";

type Read<Row, Value> = (row: Row) => Value | null | undefined;

type Columns = {
  dimension: Column<string>;
  count<Row>(heading: string, read: Read<Row, number>): Column<Row>;
  points<Row>(heading: string, read: Read<Row, number>): Column<Row>;
  change<Row>(read: Read<Row, number>): Column<Row>;
  /** A figure with its 80% interval and a bar. */
  estimate<Row>(heading: string, read: Read<Row, number[]>, color?: (row: Row) => string): Column<Row>[];
};

/** The kinds of column that the tables of reports share. */
export function useColumns(report: Report): Columns {
  const t = useTranslations();
  const format = useFormat();

  const points: Columns["points"] = (heading, read) => ({
    heading,
    show(row) {
      const value = read(row) ?? null;
      if (value === null) return <span className="text-muted text-xs">{t("common.notEnoughEvidence")}</span>;
      return <span className="font-semibold">{format.level(value)}</span>;
    },
    cell: (row) => figureCell(read(row)),
  });

  return {
    points,
    dimension: {
      heading: t("common.sheet.dimension"),
      show: (id) => (
        <span className="flex items-baseline">
          <DimensionLabel id={id} />
          <RestatedMark report={report} where={({ about, unit }) => about === id && !unit} />
        </span>
      ),
      cell: (id) => format.text(targetName(id)),
    },
    count: (heading, read) => ({ heading, show: (row) => format.count(read(row) ?? 0), cell: (row) => read(row) ?? 0 }),
    change: (read) => ({
      heading: t("common.sheet.change"),
      show(row) {
        const change = read(row) ?? null;
        return change === null ? "–" : <Change points={change} className="align-top" />;
      },
      cell: (row) => figureCell(read(row)),
    }),
    estimate<Row>(heading: string, read: Read<Row, number[]>, color?: (row: Row) => string): Column<Row>[] {
      function estimateOf(row: Row): { level: number; low: number; high: number } | null {
        const [level, low = 0, high = 0] = read(row) ?? [];
        return level === undefined ? null : { level, low, high };
      }
      return [
        {
          heading: t("reports.scale"),
          bar: true,
          show: (row) => <LevelBar estimate={estimateOf(row)} color={color?.(row)} />,
        },
        points(heading, (row) => estimateOf(row)?.level),
        {
          heading: t("reports.interval"),
          show(row) {
            const estimate = estimateOf(row);
            return <span className="whitespace-nowrap">{estimate ? format.interval(estimate) : "–"}</span>;
          },
        },
        { heading: t("common.sheet.low"), cell: (row) => figureCell(estimateOf(row)?.low) },
        { heading: t("common.sheet.high"), cell: (row) => figureCell(estimateOf(row)?.high) },
      ];
    },
  };
}
