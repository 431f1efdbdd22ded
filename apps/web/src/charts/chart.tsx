import type { EChartsOption } from "echarts";
import type { EChartsType } from "echarts/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useMediaQuery, useReducedMotion } from "@/browser/use-media-query";
import { usePreferences } from "@/shell/preferences";
import { ChartTable, type ChartTableData } from "./chart-table";
import { type ChartTheme, chartDefaults, readChartTheme } from "./chart-theme";
import { redrawFor, usePrinting } from "./printing";

const MOVE_MS = 500;

type ChartProps = {
  /** Says what the chart shows, for those who cannot see it. */
  label: string;
  /** Give each series an `id`, and it moves to its new values instead of being drawn again. */
  option: (theme: ChartTheme) => EChartsOption;
  /** The same figures as text, offered beneath the chart. */
  table: ChartTableData;
  /** Sets the height. */
  className?: string;
  testId?: string;
};

/** An ECharts chart that is loaded on demand, and follows the theme and its own width. */
export function Chart({ label, option, table, className = "h-72", testId }: ChartProps): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState<{ chart: EChartsType; theme: ChartTheme } | null>(null);
  const lastDrawing = useRef(drawing);
  const onPaper = useRef(false);
  const { theme: preferred } = usePreferences();
  const systemIsDark = useMediaQuery("(prefers-color-scheme: dark)");
  const still = useReducedMotion();

  // biome-ignore lint/correctness/useExhaustiveDependencies: the colours are read from the page, which these two change.
  useEffect(() => {
    const element = container.current;
    if (!element) return;
    let chart: EChartsType | undefined;
    let stopped = false;
    const observer = new ResizeObserver(async () => {
      const { init } = await import("./echarts");
      if (stopped || onPaper.current) return;
      const theme = readChartTheme(element.clientWidth);
      chart ??= init(element, chartDefaults(theme), { renderer: "svg" });
      chart.resize();
      setDrawing({ chart, theme });
    });
    observer.observe(element);
    return () => {
      stopped = true;
      observer.disconnect();
      chart?.dispose();
    };
  }, [preferred, systemIsDark]);

  useEffect(() => {
    if (!drawing || drawing.chart.isDisposed() || onPaper.current) return;
    // New figures glide into place, but a new size applies at once.
    const moveMs = lastDrawing.current === drawing ? MOVE_MS : 0;
    lastDrawing.current = drawing;
    const defaults = { useUTC: true, animation: !still, animationDuration: 0, animationDurationUpdate: moveMs };
    drawing.chart.setOption({ ...defaults, ...option(drawing.theme) }, { replaceMerge: ["series"] });
  }, [drawing, option, still]);

  usePrinting((medium) => {
    onPaper.current = medium === "paper";
    if (drawing && !drawing.chart.isDisposed()) redrawFor(medium, drawing.chart, option);
  });

  return (
    <div className="min-w-0 break-inside-avoid" data-testid={testId}>
      <div
        ref={container}
        role="img"
        aria-label={label}
        className={`overflow-hidden print:**:max-w-full print:[&_svg]:max-h-full ${className}`}
      />
      <ChartTable label={label} {...table} />
    </div>
  );
}
