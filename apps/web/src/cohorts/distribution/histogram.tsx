import { BANDS } from "@teachline/domain/bands";
import { targetName } from "@teachline/domain/targets";
import type { EChartsOption } from "echarts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Chart } from "@/charts/chart";
import type { ChartTheme } from "@/charts/chart-theme";
import { tooltip } from "@/charts/tooltip";
import { useFormat } from "@/i18n/use-format";
import type { Distribution } from "../overview";

export function Histogram({ distribution, tall }: { distribution: Distribution; tall: boolean }): ReactNode {
  const { id, histogram, count } = distribution;
  const t = useTranslations("cohorts.distribution");
  const format = useFormat();
  const binPoints = 100 / histogram.length;
  const bins = histogram.map((teachers, index) => ({
    teachers,
    middle: (index + 0.5) * binPoints,
    range: format.interval({ low: index * binPoints, high: (index + 1) * binPoints }),
    figure: `${format.count(teachers)} (${format.percent(teachers / count)})`,
  }));

  const option = (theme: ChartTheme): EChartsOption => ({
    grid: { top: 28 },
    xAxis: [
      { type: "value", min: 0, max: 100, interval: 20, containShape: false, splitLine: { show: true } },
      {
        type: "category",
        position: "bottom",
        offset: 18,
        data: BANDS.map(({ name }) => format.text(name)),
        axisLabel: {
          interval: 0,
          hideOverlap: false,
          width: theme.widthPx / 6,
          overflow: "break",
          fontSize: theme.widthPx < 400 ? 10 : 12,
        },
        axisPointer: { show: false },
      },
    ],
    yAxis: {
      type: "value",
      name: t("teachers"),
      nameTextStyle: { align: "left" },
      minInterval: 1,
      splitNumber: 4,
    },
    tooltip: {
      trigger: "axis",
      axisPointer: { axis: "x" },
      formatter(points) {
        const bin = bins[[points].flat()[0]?.dataIndex ?? -1];
        return bin ? tooltip(`${t("level")} ${bin.range}`, [{ label: t("teachers"), value: bin.figure }]) : "";
      },
    },
    series: {
      id: "histogram",
      type: "bar",
      barWidth: "86%",
      itemStyle: { color: theme.dimension(id), borderRadius: [3, 3, 0, 0] },
      data: bins.map(({ middle, teachers }) => [middle, teachers]),
    },
  });

  return (
    <Chart
      testId="histogram"
      className={tall ? "h-64 lg:h-112" : "h-64"}
      label={t("label", { dimension: format.text(targetName(id)) })}
      option={option}
      table={{
        columns: [t("level"), t("teachers")],
        rows: bins.filter(({ teachers }) => teachers > 0).map(({ range, figure }) => [range, figure]),
        sheet: () => ({
          columns: [t("level"), t("teachers")],
          rows: bins.map(({ range, teachers }) => [range, teachers]),
        }),
      }}
    />
  );
}
