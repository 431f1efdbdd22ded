import { useMutation } from "@tanstack/react-query";
import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice } from "@/ui/notice";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { useToast } from "@/ui/toast";
import { type Stored, useRefreshModels } from "./use-models";

export function VersionsCard({ stored: { versions, inUseId } }: { stored: Stored }): ReactNode {
  const t = useTranslations("models");
  const format = useFormat();
  const toast = useToast();
  const rollBack = useMutation(
    useTRPC().models.rollBack.mutationOptions({
      onSuccess: ({ modelId }) => toast(t("versions.restored", { id: modelId })),
      onSettled: useRefreshModels(),
    }),
  );
  const trained = (day: string | null): string | null => day && t("trainedThrough", { day: format.day(day) });
  const columns = [
    t("versions.version"),
    t("versions.made"),
    t("parts.tracer"),
    t("parts.forecaster"),
    t("versions.adaptability"),
    t("versions.stability"),
  ];
  const sheet = () => ({
    columns,
    rows: versions.map(({ id, createdAt, tracerThrough, forecasterThrough, responsiveness }) => [
      id,
      format.instantCell(createdAt),
      tracerThrough,
      forecasterThrough,
      responsiveness?.adaptabilityDays ?? null,
      responsiveness && figureCell(responsiveness.stabilityPoints),
    ]),
  });
  function adaptability(days: number | null): string {
    return days === null ? t("versions.slow") : t("versions.days", { days });
  }
  return (
    <Card
      title={t("versions.title")}
      description={t("versions.description")}
      actions={<TableDownload name="model-versions" table={sheet} />}
      data-testid="versions"
    >
      <ErrorNotice error={rollBack.error} className="mb-3" />
      <Table label={t("versions.title")} className="whitespace-nowrap">
        <thead>
          <tr>
            {columns.map((heading, index) => (
              <Th key={heading} numeric={index > 3}>
                {heading}
              </Th>
            ))}
            <Th>
              <span className="sr-only">{t("versions.restore")}</span>
            </Th>
          </tr>
        </thead>
        <tbody>
          {versions.map(({ id, createdAt, tracerThrough, forecasterThrough, responsiveness, restorable }) => (
            <tr key={id}>
              <Th scope="row">{id}</Th>
              <Td>{format.instant(createdAt)}</Td>
              <Td>{trained(tracerThrough) ?? t("defaults")}</Td>
              <Td>{trained(forecasterThrough) ?? t("projection")}</Td>
              <Td numeric>{responsiveness ? adaptability(responsiveness.adaptabilityDays) : "–"}</Td>
              <Td numeric>{responsiveness ? `±${responsiveness.stabilityPoints.toFixed(1)}` : "–"}</Td>
              <Td numeric>
                {id === inUseId && <Badge tone="accent">{t("versions.inUse")}</Badge>}
                {id !== inUseId && !restorable && <span className="text-muted">{t("versions.sameModels")}</span>}
                {restorable && (
                  <Button
                    size="small"
                    pending={rollBack.isPending && rollBack.variables.modelId === id}
                    onClick={() => rollBack.mutate({ modelId: id })}
                    data-testid={`roll-back-${id}`}
                  >
                    {t("versions.restore")}
                    <span className="sr-only">{id}</span>
                  </Button>
                )}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="mt-3 max-w-3xl text-muted text-xs">{t("versions.note")}</p>
    </Card>
  );
}
