import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { Chart } from "@/charts/chart";
import { tooltip } from "@/charts/tooltip";
import { useWords } from "../use-words";
import { useWalk } from "../walk";

type Point = Outputs["pathway"]["plots"]["paths"][number]["points"][number];

export function XyPlot({ label, points }: { label: string; points: Point[] }): ReactNode {
  const t = useTranslations("pathways.plots");
  const words = useWords();
  const { cases } = useWalk();
  const nameOf = (point: Point): string => cases[point.case] ?? "";
  const columns = [t("case"), t("x", { label }), t("y"), t("role")];
  const rowsWith = <Cell,>(cell: (value: number) => Cell) =>
    points.map((point) => [nameOf(point), cell(point.x), cell(point.y), t(`roles.${point.role}`)]);
  const axis = {
    type: "value",
    min: 0,
    max: 1,
    interval: 0.5,
    nameLocation: "middle",
    splitLine: { show: true },
  } as const;
  return (
    <Chart
      label={t("label", { label })}
      className="h-64"
      testId="xy-plot"
      table={{
        columns,
        rows: rowsWith(words.share),
        sheet: () => ({ columns, rows: rowsWith((value) => figureCell(value, 6)) }),
      }}
      option={(theme) => ({
        xAxis: { ...axis, name: t("x", { label }), nameGap: 24 },
        yAxis: { ...axis, name: t("y"), nameGap: 30 },
        tooltip: {
          formatter(hovered) {
            const point = points[(hovered as { dataIndex: number }).dataIndex] as Point;
            return tooltip(nameOf(point), [
              { label: t("x", { label }), value: words.share(point.x) },
              { label: t("y"), value: words.share(point.y) },
              { label: t(`roles.${point.role}`), value: "" },
            ]);
          },
        },
        series: {
          id: "cases",
          type: "scatter",
          data: points.map(({ x, y, role }) => {
            const isAgainst = role === "deviant-in-kind";
            const color = isAgainst ? theme.negative : x > 0.5 ? theme.accent : theme.muted;
            return {
              value: [x, y],
              symbol: isAgainst ? "triangle" : "circle",
              symbolSize: x > 0.5 ? 9 : 6,
              itemStyle: { color, opacity: x > 0.5 ? 0.85 : 0.5 },
            };
          }),
          markLine: {
            silent: true,
            symbol: "none",
            animation: false,
            lineStyle: { color: theme["line-strong"], type: "dashed" },
            data: [[{ coord: [0, 0] }, { coord: [1, 1] }]],
          },
        },
      })}
    />
  );
}
