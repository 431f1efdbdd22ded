import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/field";
import { ErrorNotice } from "@/ui/notice";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { OutcomeBadge } from "./outcome-badge";
import { type ListedRun, useRefreshModels } from "./use-models";

export const STATUS_TONES = {
  waiting: "accent",
  running: "accent",
  finished: "neutral",
  cancelled: "neutral",
  failed: "negative",
} as const;

type RunsCardProps = { runs: ListedRun[]; shownId?: number; trainEachTerm: boolean; onShow: (runId: number) => void };

export function RunsCard({ runs, shownId, trainEachTerm, onShow }: RunsCardProps): ReactNode {
  const t = useTranslations("models");
  const format = useFormat();
  const schedule = useMutation(useTRPC().models.schedule.mutationOptions({ onSettled: useRefreshModels() }));
  const columns = [
    t("runs.run"),
    t("runs.started"),
    t("runs.trigger"),
    t("runs.status"),
    t("parts.tracer"),
    t("parts.forecaster"),
    t("runs.promoted"),
  ];
  const sheet = () => ({
    columns,
    rows: runs.map((run) => [
      run.id,
      format.instantCell(run.at),
      t(`triggers.${run.trigger}`),
      t(`statuses.${run.status}`),
      run.tracer && t(`outcomes.${run.tracer}`),
      run.forecaster && t(`outcomes.${run.forecaster}`),
      run.promotedModelId,
    ]),
  });
  return (
    <Card
      title={t("runs.title")}
      actions={runs.length > 0 && <TableDownload name="training-runs" table={sheet} />}
      data-testid="runs"
    >
      <Checkbox
        label={t("runs.schedule")}
        checked={schedule.isPending ? schedule.variables.trainEachTerm : trainEachTerm}
        onChange={(event) => schedule.mutate({ trainEachTerm: event.target.checked })}
        data-testid="train-each-term"
      />
      <ErrorNotice error={schedule.error} />
      {runs.length > 0 && (
        <Table label={t("runs.title")} className="mt-2 whitespace-nowrap">
          <thead>
            <tr>
              {columns.map((heading) => (
                <Th key={heading}>{heading}</Th>
              ))}
            </tr>
          </thead>
          <tbody>
            {runs.map(({ id, at, trigger, status, tracer, forecaster, promotedModelId }) => (
              <tr key={id}>
                <RunHeading id={id} isShown={id === shownId} onShow={onShow} />
                <Td>{format.instant(at)}</Td>
                <Td>{t(`triggers.${trigger}`)}</Td>
                <Td>
                  <Badge tone={STATUS_TONES[status]}>{t(`statuses.${status}`)}</Badge>
                </Td>
                <Td>{tracer ? <OutcomeBadge outcome={tracer} /> : "–"}</Td>
                <Td>{forecaster ? <OutcomeBadge outcome={forecaster} /> : "–"}</Td>
                <Td>{promotedModelId ?? "–"}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}

export function RunHeading({
  id,
  isShown,
  onShow,
}: {
  id: number;
  isShown: boolean;
  onShow: (runId: number) => void;
}): ReactNode {
  const t = useTranslations("models");
  return (
    <Th scope="row">
      <button
        type="button"
        className="link min-h-6 aria-[current=true]:text-ink aria-[current=true]:no-underline"
        aria-current={isShown}
        onClick={() => onShow(id)}
        data-testid={`show-run-${id}`}
      >
        {t("run.title", { id })}
      </button>
    </Th>
  );
}
