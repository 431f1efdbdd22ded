import type { EChartsOption } from "echarts";
import type { EChartsType } from "echarts/core";
import { useEffect, useEffectEvent } from "react";
import { type ChartTheme, chartDefaults, readChartTheme } from "./chart-theme";

/** The inside of a card on A4. */
const PAPER_WIDTH_PX = 650;

type Medium = "paper" | "screen";

export function usePrinting(onChange: (medium: Medium) => void): void {
  const change = useEffectEvent(onChange);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("beforeprint", () => change("paper"), { signal: stop.signal });
    addEventListener("afterprint", () => change("screen"), { signal: stop.signal });
    return () => stop.abort();
  }, []);
}

/** A browser lays out its pages without waiting, so this draws at once: for paper, in light colours and at its width. */
export function redrawFor(medium: Medium, chart: EChartsType, option: (theme: ChartTheme) => EChartsOption): void {
  const onPaper = medium === "paper";
  const page = document.documentElement.dataset;
  const preferred = page.theme;
  // The print styles do not apply yet, and the colours are read from the page.
  if (onPaper) page.theme = "light";
  const theme = readChartTheme(onPaper ? PAPER_WIDTH_PX : chart.getDom().clientWidth);
  chart.setTheme(chartDefaults(theme));
  chart.setOption({ useUTC: true, ...option(theme), animation: false }, { notMerge: true });
  chart.resize({ width: onPaper ? PAPER_WIDTH_PX : "auto" });
  chart.getZr().flush();
  page.theme = preferred;
  // With a view box it shrinks to fit a narrower column.
  const svg = chart.getDom().querySelector("svg");
  if (onPaper) svg?.setAttribute("viewBox", `0 0 ${chart.getWidth()} ${chart.getHeight()}`);
  else svg?.removeAttribute("viewBox");
}
