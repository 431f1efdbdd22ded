import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Chart } from "@/charts/chart";
import { tooltip } from "@/charts/tooltip";
import type { Run } from "./use-models";

const STAGES = ["filter", "graph", "network"] as const;
const LINES = ["training", "validation"] as const;

type CurvesByStage = NonNullable<Run["progress"]>["curves"];
type CurveProps = { stage: (typeof STAGES)[number]; points: NonNullable<CurvesByStage["filter"]> };

export function Curves({ curves }: { curves: CurvesByStage }): ReactNode {
  const t = useTranslations("models.curves");
  if (!STAGES.some((stage) => curves[stage])) return null;
  return (
    <div data-testid="curves">
      <h3 className="font-semibold">{t("title")}</h3>
      <p className="mt-1 max-w-3xl text-muted">{t("description")}</p>
      <div className="mt-3 grid gap-6 lg:grid-cols-3">
        {STAGES.map((stage) => curves[stage] && <Curve key={stage} stage={stage} points={curves[stage]} />)}
      </div>
    </div>
  );
}

function Curve({ stage, points }: CurveProps): ReactNode {
  const t = useTranslations("models.curves");
  const columns = [t(stage === "network" ? "epoch" : "step"), ...LINES.map((line) => t(line))];
  const rows = points.map((point) => [String(point.step), ...LINES.map((line) => point[line]?.toFixed(3) ?? "–")]);
  const sheet = () => ({ columns, rows: points.map((one) => [one.step, one.training, one.validation]) });
  return (
    <div className="min-w-0">
      <p className="font-medium text-xs">{t(stage)}</p>
      <Chart
        label={t(stage)}
        className="h-52"
        table={{ columns, rows, sheet }}
        option={(theme) => ({
          tooltip: {
            trigger: "axis",
            formatter(hovered) {
              const [step, ...values] = rows[[hovered].flat()[0]?.dataIndex ?? 0] ?? [];
              return tooltip(
                `${columns[0]} ${step}`,
                LINES.map((line, index) => ({ label: t(line), value: values[index] ?? "" })),
              );
            },
          },
          xAxis: { type: "value", max: "dataMax", minInterval: 1 },
          yAxis: { type: "value", scale: true, splitNumber: 3 },
          series: LINES.map((line) => ({
            id: line,
            name: t(line),
            type: "line",
            showSymbol: points.length < 3,
            color: line === "training" ? theme.muted : theme.accent,
            lineStyle: { type: line === "training" ? "dashed" : "solid" },
            data: points.map((point) => [point.step, point[line]]),
          })),
        })}
      />
    </div>
  );
}
