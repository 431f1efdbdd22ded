import type { Day } from "@teachline/domain/calendar";
import { figureCell } from "@teachline/domain/sheet";
import type { EChartsOption, LineSeriesOption } from "echarts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Chart } from "@/charts/chart";
import type { ChartTheme } from "@/charts/chart-theme";
import { tooltip } from "@/charts/tooltip";
import { useFormat } from "@/i18n/use-format";
import { levelScale, WIDE_SPAN } from "../level-scale";
import { type Line, standsAlone } from "./lines";

const LABEL_PX = 150;
const MIN_LABELLED_WIDTH_PX = 640;

// The tooltip has a row for each line, and must fit inside the chart.
const MAX_LINES_IN_SHORT_CHART = 9;

const WEIGHTS = {
  strong: { width: 3, opacity: 1, z: 5 },
  normal: { width: 2, opacity: 1, z: 4 },
  faded: { width: 1.5, opacity: 0.3, z: 3 },
  crowd: { width: 1, opacity: 0.45, z: 2 },
};

function series(line: Line, theme: ChartTheme): LineSeriesOption {
  const { width, opacity, z } = WEIGHTS[line.weight];
  const color = theme.resolve(line.color);
  const last = line.points.length - 1;
  return {
    id: line.key,
    type: "line",
    z,
    color,
    lineStyle: { width, opacity, type: line.dashed ? [6, 4] : "solid" },
    itemStyle: { opacity },
    showAllSymbol: true,
    emphasis: { disabled: true },
    endLabel: {
      show: theme.widthPx >= MIN_LABELLED_WIDTH_PX && opacity === 1 && line.points[last]?.mean !== null,
      // A function, since ECharts would fill in any braces in a string.
      formatter: () => line.label,
      color,
      fontWeight: 500,
      distance: 10,
      width: LABEL_PX,
      overflow: "truncate",
    },
    labelLayout: { moveOverlap: "shiftY" },
    data: line.points.map(({ mean }, index) => ({
      value: mean,
      symbolSize: standsAlone(line.points, index) || (index === last && opacity === 1) ? 7 : 0,
    })),
  };
}

type TrendChartProps = { label: string; days: Day[]; lines: Line[] };

export function TrendChart({ label, days, lines }: TrendChartProps): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const named = lines.filter(({ weight }) => weight !== "crowd");
  const scale = levelScale(lines.flatMap(({ points }) => points.map(({ mean }) => mean)));

  function figure({ points }: Line, index: number): string {
    const { mean = null, count = 0 } = points[index] ?? {};
    return mean === null
      ? t("common.notEnoughEvidence")
      : t("cohorts.trend.figure", { mean: format.level(mean), count });
  }

  const option = (theme: ChartTheme): EChartsOption => ({
    grid: { right: theme.widthPx >= MIN_LABELLED_WIDTH_PX ? LABEL_PX + 14 : 32, outerBoundsContain: "axisLabel" },
    xAxis: {
      type: "category",
      boundaryGap: days.length === 1,
      data: days.map(format.month),
      axisLabel: { margin: 12 },
    },
    yAxis: { type: "value", ...scale, interval: scale.max - scale.min > WIDE_SPAN ? 10 : 5 },
    tooltip: {
      trigger: "axis",
      formatter(hovered) {
        const index = [hovered].flat()[0]?.dataIndex ?? -1;
        const day = days[index];
        const rows = named.map((line) => ({ label: line.label, value: figure(line, index), color: line.color }));
        return day ? tooltip(format.day(day), rows) : "";
      },
    },
    series: lines.map((line) => series(line, theme)),
  });

  return (
    <Chart
      testId="trend"
      className={named.length > MAX_LINES_IN_SHORT_CHART ? "h-112" : "h-72 sm:h-88"}
      label={label}
      option={option}
      table={{
        columns: [t("cohorts.trend.date"), ...lines.map((line) => line.label)],
        rows: days.map((day, index) => [format.day(day), ...lines.map((line) => figure(line, index))]).reverse(),
        sheet: () => ({
          columns: [
            t("cohorts.trend.date"),
            t("common.sheet.series"),
            t("common.sheet.mean"),
            t("common.sheet.withLevel"),
          ],
          rows: days.flatMap((day, index) =>
            lines.map(({ label: name, points }) => [
              day,
              name,
              figureCell(points[index]?.mean),
              points[index]?.count ?? 0,
            ]),
          ),
        }),
      }}
    />
  );
}
