import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Chart } from "@/charts/chart";
import { tooltip } from "@/charts/tooltip";
import { useWords } from "../use-words";
import { type Bin, binValues } from "./bins";

export const ANCHORS = ["out", "crossover", "in"] as const;
export type Anchors = Record<(typeof ANCHORS)[number], number>;

type HistogramProps = { name: string; values: number[]; anchors: Anchors | null };

export function Histogram({ name, values, anchors }: HistogramProps): ReactNode {
  const t = useTranslations("pathways.calibrate");
  const words = useWords();
  const bins = binValues(values);
  if (bins.length === 0) return null;
  const marks = anchors
    ? ANCHORS.map((anchor) => ({ anchor, at: anchors[anchor] }))
    : [{ anchor: "crossover" as const, at: 0.5 }];
  const reach = [...bins.flatMap(({ from, to }) => [from, to]), ...marks.map(({ at }) => at)];
  const range = ({ from, to }: Bin): string => t("bin", { from: words.value(from), to: words.value(to) });
  return (
    <Chart
      label={t("histogram", { name })}
      className="h-40"
      testId="histogram"
      table={{ columns: [name, t("cases")], rows: bins.map((bin) => [range(bin), String(bin.count)]) }}
      option={(theme) => ({
        grid: { top: 24, right: 24 },
        xAxis: { type: "value", min: Math.min(...reach), max: Math.max(...reach), splitLine: { show: false } },
        yAxis: { type: "value", minInterval: 1, splitNumber: 3, axisLine: { onZero: false } },
        tooltip: {
          formatter(point) {
            const bin = bins[(point as { dataIndex: number }).dataIndex] as Bin;
            return tooltip(range(bin), [{ label: t("cases"), value: String(bin.count) }]);
          },
        },
        series: {
          id: "cases",
          type: "bar",
          barWidth: "90%",
          barMaxWidth: 60,
          itemStyle: { color: theme.accent, opacity: 0.55 },
          data: bins.map(({ from, to, count }) => [(from + to) / 2, count]),
          markLine: {
            silent: true,
            symbol: "none",
            animation: false,
            precision: 10,
            data: marks.map(({ anchor, at }) => ({
              xAxis: at,
              label: { formatter: t(`marks.${anchor}`), color: theme.ink, fontSize: 11 },
              lineStyle: { color: theme.ink, type: anchor === "crossover" ? "solid" : "dashed" },
            })),
          },
        },
      })}
    />
  );
}
