import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { type Figures, inPercent, scoreCells } from "./report";
import { ScoreCells, ScoreHeadings, useScoreColumns } from "./score-cells";

export function IndicatorsCard({ indicators }: Pick<Figures, "indicators">): ReactNode {
  const t = useTranslations("feedbackReport");
  const stageName = useTranslations("common.stages");
  const format = useFormat();
  const scoreColumns = useScoreColumns();
  const rows = indicators.map((one) => ({
    ...one,
    title: format.text(one.title),
    stage: one.stage && stageName(one.stage),
  }));
  const hasAlpha = rows.some(({ alpha }) => alpha !== null);
  const table = (): Sheet => ({
    columns: [
      t("indicators.indicator"),
      t("indicators.stage"),
      ...scoreColumns,
      `${t("columns.weight")} %`,
      t("indicators.alpha"),
    ],
    rows: rows.map((row) => [row.title, row.stage, ...scoreCells(row.score), inPercent(row.weight), row.alpha]),
  });
  return (
    <Card
      title={t("indicators.title")}
      description={t("indicators.description")}
      actions={<TableDownload name="feedback-indicators" table={table} />}
      className="break-inside-avoid"
      data-testid="feedback-indicators"
    >
      <Table label={t("indicators.title")}>
        <thead>
          <tr>
            <Th>{t("indicators.indicator")}</Th>
            <ScoreHeadings />
            <Th numeric>{t("columns.weight")}</Th>
            {hasAlpha && <Th numeric>{t("indicators.alpha")}</Th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, title, stage, score, weight, alpha }) => (
            <tr key={id}>
              <Th scope="row" className="min-w-24">
                {title}
                {stage && stage !== title && <span className="block font-normal text-muted text-xs">{stage}</span>}
              </Th>
              <ScoreCells score={score} />
              <Td numeric>{format.percent(weight)}</Td>
              {hasAlpha && <Td numeric>{alpha?.toFixed(2) ?? "–"}</Td>}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
