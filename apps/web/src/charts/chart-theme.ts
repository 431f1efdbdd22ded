import { dimensionColor } from "@/levels/dimension-color";

const TOKENS = [
  "surface",
  "sunken",
  "line",
  "line-strong",
  "ink",
  "muted",
  "accent",
  "accent-soft",
  "positive",
  "negative",
] as const;

/** The page's colours as plain `rgb()`, which ECharts needs in order to blend them. */
export type ChartTheme = Record<(typeof TOKENS)[number], string> & {
  dimension: (dimensionId: string) => string;
  /** Any other CSS colour. */
  resolve: (color: string) => string;
  fontFamily: string;
  widthPx: number;
};

function resolveColor(color: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = color;
  const resolved = getComputedStyle(probe).color;
  probe.remove();
  return resolved;
}

export function readChartTheme(widthPx: number): ChartTheme {
  const colors = Object.fromEntries(TOKENS.map((token) => [token, resolveColor(`var(--color-${token})`)]));
  return {
    ...(colors as Record<(typeof TOKENS)[number], string>),
    dimension: (dimensionId) => resolveColor(dimensionColor(dimensionId)),
    resolve: resolveColor,
    fontFamily: getComputedStyle(document.body).fontFamily,
    widthPx,
  };
}

/** The defaults of every chart, in the form that ECharts takes as a theme. */
export function chartDefaults(theme: ChartTheme): Record<string, unknown> {
  const axis = {
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: { color: theme.muted, hideOverlap: true },
    nameTextStyle: { color: theme.muted },
    splitLine: { show: false, lineStyle: { color: theme.line } },
  };
  return {
    color: [theme.accent],
    textStyle: { fontFamily: theme.fontFamily, color: theme.muted },
    grid: { left: 4, right: 12, top: 12, bottom: 4, outerBoundsMode: "same", outerBoundsContain: "all" },
    categoryAxis: axis,
    timeAxis: axis,
    valueAxis: { ...axis, splitLine: { ...axis.splitLine, show: true } },
    line: { symbol: "circle", symbolSize: 6, lineStyle: { width: 2 } },
    tooltip: {
      confine: true,
      backgroundColor: theme.surface,
      borderColor: theme.line,
      textStyle: { color: theme.ink, fontFamily: theme.fontFamily, fontSize: 13 },
      extraCssText: "border-radius: 8px; box-shadow: var(--shadow-float)",
      axisPointer: { lineStyle: { color: theme["line-strong"], type: "solid" } },
    },
  };
}
