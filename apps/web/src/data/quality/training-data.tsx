import { figureCell, type Sheet } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";

type Training = NonNullable<Outputs["quality"]["read"]["training"]>;
type Feature = Training["features"][number];

export function TrainingData({ training }: { training: Training | null }): ReactNode {
  const t = useTranslations("quality.training");
  const format = useFormat();
  return (
    <div className="mt-5 border-t pt-4" data-testid="quality-training">
      <h3 className="font-semibold">{t("title")}</h3>
      <p className="mt-0.5 max-w-3xl text-muted">
        {format.sentences(
          training
            ? t(`outcomes.${training.outcome}`, { at: format.instant(training.at), rows: training.rows })
            : t("never"),
          t("method"),
        )}
      </p>
      {training && training.rows > 0 && <FeatureTable training={training} />}
    </div>
  );
}

function FeatureTable({ training: { features, rows, outcome } }: { training: Training }): ReactNode {
  const t = useTranslations("quality.training");
  const format = useFormat();
  const [all, setAll] = useState(false);
  const shown = features.filter(({ missing }) => all || missing > 0).toSorted((a, b) => b.missing - a.missing);
  const trained = outcome !== "too-little-history";

  function treatment({ missing, overCap, fill }: Feature): string {
    if (missing === 0) return t("complete");
    if (missing === rows) return t("absent");
    if (overCap) return t(trained ? "capped" : "wouldCap");
    return fill === null ? t("wouldFill") : t("filled", { count: missing, mean: fill });
  }

  const table = (): Sheet => ({
    columns: [t("feature"), t("missingPercent"), t("treatment"), t("outliers")],
    rows: features.map((one) => [
      t(`features.${one.name}`),
      figureCell((100 * one.missing) / rows),
      treatment(one),
      one.outliers,
    ]),
  });

  return (
    <div className="mt-2">
      {shown.length === 0 ? (
        <p>{t("noGaps")}</p>
      ) : (
        <Table label={t("title")} className="min-w-xl">
          <thead>
            <tr>
              <Th>{t("feature")}</Th>
              <Th numeric>{t("missing")}</Th>
              <Th>{t("treatment")}</Th>
              <Th numeric>{t("outliers")}</Th>
            </tr>
          </thead>
          <tbody>
            {shown.map((one) => (
              <tr key={one.name}>
                <Th scope="row">{t(`features.${one.name}`)}</Th>
                <Td numeric>{t("share", { share: one.missing / rows })}</Td>
                <Td>{one.overCap ? <Badge tone="warning">{treatment(one)}</Badge> : treatment(one)}</Td>
                <Td numeric>{format.count(one.outliers)}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <div className="mt-3 flex flex-wrap items-center justify-between gap-3">
        <Button size="small" aria-expanded={all} onClick={() => setAll(!all)} data-testid="all-features">
          {all ? t("showGaps") : t("showAll", { count: features.length })}
        </Button>
        <TableDownload name="training-data" table={table} data-testid="download-training" />
      </div>
    </div>
  );
}
