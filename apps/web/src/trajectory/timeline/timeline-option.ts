import { BANDS } from "@teachline/domain/bands";
import { addDays, dayFromNumber, MS_PER_DAY } from "@teachline/domain/calendar";
import type { Term } from "@teachline/domain/terms";
import type { EChartsOption, LineSeriesOption } from "echarts";
import type { ChartTheme } from "@/charts/chart-theme";
import type { Format } from "@/i18n/format";
import { levelRange, levelsWithGaps, type Moment } from "./moments";

const BAND_POINTS = 20;
/** Keeps the first rating clear of the axis. */
const LEAD_DAYS = 21;
const ROOMY_PX = 480;

export type Timeline = {
  /** From the first rating to today. */
  past: Moment[];
  /** The middle of `nextTerm`. Null while forecasts are switched off, when the chart ends today. */
  forecast: Moment | null;
  nextTerm: Term;
  dimensionIds: string[];
  /** The one dimension whose interval is drawn. */
  focusId: string;
  labels: { today: string; nextTerm: string };
  describe: (moment: Moment) => HTMLElement;
};

/** ECharts has no band, so this stacks the interval's width on an unseen line along its foot. */
function band(name: string, moments: Moment[], id: string, color: string, opacity: number): LineSeriesOption[] {
  const unseen = { type: "line", stack: name, symbol: "none", lineStyle: { opacity: 0 }, silent: true, z: 1 } as const;
  const estimates = moments.map(({ day, estimates }) => [day, estimates[id]] as const);
  return [
    { ...unseen, id: `${name} foot`, data: estimates.map(([day, at]) => [day, at ? at.low : null]) },
    {
      ...unseen,
      id: `${name} width`,
      areaStyle: { color, opacity },
      data: estimates.map(([day, at]) => [day, at ? at.high - at.low : null]),
    },
  ];
}

function lines({ past, forecast, focusId }: Timeline, id: string, theme: ChartTheme): LineSeriesOption[] {
  const color = theme.dimension(id);
  const focused = id === focusId;
  const shared = { type: "line", z: focused ? 4 : 3, color, emphasis: { disabled: true } } as const;
  const lineStyle = { color, width: focused ? 2.5 : 1.5, opacity: focused ? 1 : 0.6 };
  const levels = levelsWithGaps(past, id);
  const dotSize = theme.widthPx < ROOMY_PX ? 5 : 7;
  return [
    {
      ...shared,
      id,
      lineStyle,
      itemStyle: { borderColor: theme.surface, borderWidth: 1 },
      data: past.map(({ day, sources }, index) => ({
        value: [day, levels[index] ?? null],
        symbolSize: sources.length > 0 && (focused || index === past.length - 1) ? dotSize : 0,
      })),
    },
    {
      ...shared,
      id: `${id} forecast`,
      lineStyle: { ...lineStyle, type: [5, 4] },
      itemStyle: { color: theme.surface, borderColor: color, borderWidth: lineStyle.width },
      data: (forecast ? [...past.slice(-1), forecast] : []).map(({ day, estimates }, index) => ({
        value: [day, estimates[id]?.level ?? null],
        symbolSize: index === 0 ? 0 : dotSize + 1,
      })),
    },
  ];
}

/** Today's line and the next term's shading. */
function backdrop({ past, forecast, nextTerm, labels }: Timeline, theme: ChartTheme): LineSeriesOption {
  const label = { color: theme.muted, fontSize: 11 };
  return {
    type: "line",
    id: "backdrop",
    z: 0,
    silent: true,
    markLine: {
      z: 0,
      symbol: "none",
      lineStyle: { color: theme["line-strong"], type: "solid", opacity: 0.6 },
      label: { ...label, formatter: labels.today, align: "right", opacity: 1, distance: 5 },
      data: past.slice(-1).map(({ day }) => ({ xAxis: day })),
    },
    markArea: {
      z: 0,
      itemStyle: { color: theme.ink, opacity: 0.035 },
      label: { ...label, opacity: 1, show: theme.widthPx >= ROOMY_PX },
      data: forecast ? [[{ xAxis: nextTerm.start, name: labels.nextTerm }, { xAxis: nextTerm.end }]] : [],
    },
  };
}

export function timelineOption(timeline: Timeline, theme: ChartTheme, format: Format): EChartsOption {
  const { past, forecast, nextTerm, dimensionIds, focusId } = timeline;
  const moments = forecast ? [...past, forecast] : past;
  const dayAt = (index: number): string => moments.at(index)?.day ?? nextTerm.start;
  const range = levelRange(moments, BAND_POINTS);
  const color = theme.dimension(focusId);
  const dayOf = (timeMs: number): string => dayFromNumber(Math.round(timeMs / MS_PER_DAY));
  return {
    grid: { top: 24 },
    xAxis: {
      type: "time",
      min: addDays(dayAt(0), -LEAD_DAYS),
      max: forecast ? nextTerm.end : addDays(dayAt(-1), LEAD_DAYS),
      splitNumber: Math.max(2, Math.round(theme.widthPx / 170)),
      minInterval: 28 * MS_PER_DAY,
      axisLabel: {
        formatter: (timeMs: number) => format.month(dayOf(timeMs)),
        showMinLabel: false,
        showMaxLabel: false,
      },
    },
    yAxis: [
      { type: "value", ...range, interval: BAND_POINTS },
      {
        type: "category",
        show: theme.widthPx >= ROOMY_PX,
        data: BANDS.filter(({ from, to }) => from >= range.min && to <= range.max).map(({ name }) => format.text(name)),
        axisPointer: { show: false },
      },
    ],
    tooltip: {
      trigger: "axis",
      axisPointer: { axis: "x" },
      formatter(points) {
        const [day] = [[points].flat()[0]?.value].flat();
        const moment = moments.find((candidate) => candidate.day === day);
        return moment ? timeline.describe(moment) : "";
      },
    },
    series: [
      backdrop(timeline, theme),
      ...band("interval", past, focusId, color, 0.16),
      ...band("forecast interval", forecast ? moments.slice(-2) : [], focusId, color, 0.08),
      ...dimensionIds.flatMap((id) => lines(timeline, id, theme)),
    ],
  };
}
