import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { RunHeading, STATUS_TONES } from "@/models/runs-card";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import type { TextRun, Upkeep } from "./use-upkeep";

type HistoryProps = Pick<Upkeep, "runs" | "versions"> & { shownId: number; onShow: (runId: number) => void };

export function TextRunsCard({ runs, versions, shownId, onShow }: HistoryProps): ReactNode {
  const t = useTranslations("textModels");
  const models = useTranslations("models");
  const format = useFormat();
  const columns = [
    models("runs.run"),
    models("runs.started"),
    t("history.model"),
    t("history.labels"),
    models("runs.status"),
    models("runs.promoted"),
  ];
  const modelOf = ({ task, size }: TextRun): string => `${t(`tasks.${task}`)} · ${t(`sizes.${size}`)}`;
  const outcomeOf = ({ verdict, status }: TextRun): string =>
    verdict ? t(`history.${verdict}`) : models(`statuses.${status}`);
  const versionOf = ({ id }: TextRun): number | null => versions.find(({ runId }) => runId === id)?.version ?? null;
  const sheet = () => ({
    columns,
    rows: runs.map((run) => [
      run.id,
      format.instantCell(run.at),
      modelOf(run),
      run.labelCount,
      outcomeOf(run),
      versionOf(run),
    ]),
  });
  return (
    <Card
      title={t("history.title")}
      actions={<TableDownload name="retraining-runs" table={sheet} />}
      data-testid="text-runs"
    >
      <Table label={t("history.title")} className="whitespace-nowrap">
        <thead>
          <tr>
            {columns.map((heading) => (
              <Th key={heading}>{heading}</Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <tr key={run.id}>
              <RunHeading id={run.id} isShown={run.id === shownId} onShow={onShow} />
              <Td>{format.instant(run.at)}</Td>
              <Td>{modelOf(run)}</Td>
              <Td>{run.labelCount ?? "–"}</Td>
              <Td>
                <Badge tone={run.verdict === "won" ? "positive" : STATUS_TONES[run.status]}>{outcomeOf(run)}</Badge>
              </Td>
              <Td>{versionOf(run) ?? "–"}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
