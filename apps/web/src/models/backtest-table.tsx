import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { withInterval } from "./numbers";
import { OutcomeBadge } from "./outcome-badge";
import type { Run, Tested } from "./use-models";

const METHODS = ["candidate", "inUse", "lastValue", "trend", "overallMean"] as const;

type Part = "tracer" | "forecaster";

export function BacktestTable({ part, run }: { part: Part; run: NonNullable<Run["report"]> }): ReactNode {
  const report = run[part];
  const t = useTranslations("models");
  const format = useFormat();
  return (
    <div className="min-w-0" data-testid={`backtest-${part}`}>
      <h3 className="flex flex-wrap items-center gap-2 font-semibold">
        {t(`parts.${part}`)}
        <OutcomeBadge outcome={report.outcome} />
      </h3>
      {"reason" in report ? (
        <p className="mt-1 text-muted">{format.text(report.reason)}</p>
      ) : (
        <Figures
          part={part}
          backtest={report.backtest}
          onNewTracer={part === "forecaster" && run.tracer.outcome === "won"}
        />
      )}
    </div>
  );
}

/** On a new tracer, the forecast to beat is that tracer's own projection. */
type FiguresProps = { part: Part; backtest: Tested["backtest"]; onNewTracer: boolean };

function Figures({ part, backtest, onNewTracer }: FiguresProps): ReactNode {
  const t = useTranslations("models.backtest");
  const format = useFormat();
  const { term, teachers, rmse, gain, coverage } = backtest;
  const rows = METHODS.map((method) => ({
    method,
    name: t(`methods.${method === "inUse" && onNewTracer ? "projection" : method}`),
    gain: method === "candidate" ? null : gain[method],
  }));
  const sheet = () => ({
    columns: [t("method"), t("error"), t("gain"), t("low"), t("high")],
    rows: rows.map(({ method, name, gain }) => [
      name,
      ...[rmse[method], gain?.mean, gain?.low, gain?.high].map((value) =>
        value === undefined ? null : figureCell(value),
      ),
    ]),
  });
  return (
    <>
      <p className="mt-1 mb-2 text-muted">{t(`about.${part}`, { teachers, term: format.term(term) })}</p>
      <Table label={t(`label.${part}`)}>
        <thead>
          <tr>
            <Th>{t("method")}</Th>
            <Th numeric>{t("error")}</Th>
            <Th numeric>{t("gain")}</Th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ method, name, gain }) => (
            <tr key={method}>
              <Th scope="row">{name}</Th>
              <Td numeric>{rmse[method].toFixed(2)}</Td>
              <Td numeric className="sm:whitespace-nowrap">
                {gain ? withInterval(gain) : "–"}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="mt-2">
        {t("coverage", { candidate: format.percent(coverage.candidate), inUse: format.percent(coverage.inUse) })}
      </p>
      <p className="mt-1 mb-2 text-muted text-xs">{t("note")}</p>
      <TableDownload name={`backtest-${part}`} table={sheet} />
    </>
  );
}
