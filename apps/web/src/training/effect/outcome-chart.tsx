import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { Chart } from "@/charts/chart";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";

export type DimensionReport = Outputs["training"]["effect"]["dimensions"][number];

const GROUPS = ["others", "participants"] as const;

/** A mark for each teacher, without a name. Participants who lie above the others at the same level have gained. */
export function OutcomeChart({ report }: { report: DimensionReport }): ReactNode {
  const t = useTranslations("trainingEffect");
  const format = useFormat();
  const columns = [t("group"), t("levelAxis"), t("outcomeAxis")];
  const rows = GROUPS.flatMap((group) =>
    report[group].points.map(({ level, outcome }) => [t(`groups.${group}`), level, outcome]),
  );
  const axis = { type: "value", scale: true, nameLocation: "middle", nameGap: 28 } as const;
  return (
    <div className="min-w-0 break-inside-avoid">
      <p className="flex flex-wrap items-center gap-x-4 text-muted text-xs">
        <span className="flex items-center gap-1.5">
          <span className="size-2.5 rounded-full" style={{ background: dimensionColor(report.id) }} />
          {t("groups.participants")}
        </span>
        <span className="flex items-center gap-1.5">
          <span className="size-2 rotate-45 bg-muted" />
          {t("groups.others")}
        </span>
        {t("hollow")}
      </p>
      <Chart
        label={t("chart", { dimension: format.text(targetName(report.id)) })}
        testId="outcome-chart"
        table={{ columns, rows: rows.map((row) => row.map(String)), sheet: () => ({ columns, rows }) }}
        option={(theme) => ({
          xAxis: { ...axis, name: t("levelAxis") },
          yAxis: { ...axis, name: t("outcomeAxis") },
          series: GROUPS.map((group) => ({
            id: group,
            type: "scatter",
            silent: true,
            symbol: group === "others" ? "diamond" : "circle",
            symbolSize: 9,
            color: group === "others" ? theme.muted : theme.dimension(report.id),
            data: report[group].points.map(({ level, outcome, compared }) => ({
              value: [level, outcome],
              itemStyle: { opacity: compared ? 0.85 : 0.22 },
            })),
          })),
        })}
      />
    </div>
  );
}
