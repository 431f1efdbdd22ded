import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Notice } from "@/ui/notice";
import { BadRows, RosterSample, UnmatchedActions } from "./report-details";
import { COUNTS, type Report } from "./upload";

const VERDICT_TONES = {
  imported: "positive",
  ready: "accent",
  nothingNew: "neutral",
  someBad: "warning",
  onlyBad: "negative",
} as const;

function verdictOn({ outcome, added, updated, refused }: Report): keyof typeof VERDICT_TONES {
  if (outcome === "imported") return "imported";
  if (added + updated === 0) return refused > 0 ? "onlyBad" : "nothingNew";
  return refused > 0 ? "someBad" : "ready";
}

export function ImportReport({ report, fileName }: { report: Report; fileName: string }): ReactNode {
  const t = useTranslations("data.report");
  const format = useFormat();
  const verdict = verdictOn(report);
  const imported = verdict === "imported";
  const counts = COUNTS.filter((count) => count !== "updated" || report.kind === "roster" || report.kind === "teaching");
  return (
    <div className="flex flex-col gap-4" data-testid="import-report" data-outcome={report.outcome}>
      <Notice tone={VERDICT_TONES[verdict]} data-testid="import-verdict">
        {t(`verdicts.${verdict}`, { refused: report.refused, fileName })}
      </Notice>
      <dl className={clsx("grid gap-2", counts.length === 3 ? "grid-cols-3" : "grid-cols-2 sm:grid-cols-4")}>
        {counts.map((count) => (
          <div key={count} className="flex flex-col justify-between rounded-lg border p-2.5 sm:px-3.5">
            <dt className="text-muted text-xs">{t(`${imported ? "done" : "planned"}.${count}`)}</dt>
            <dd
              className={clsx(
                "font-semibold text-lg tabular-nums sm:text-xl",
                report[count] === 0 ? "text-muted" : count === "refused" && "text-negative",
              )}
              data-testid={`import-${count}`}
            >
              {format.count(report[count])}
            </dd>
          </div>
        ))}
      </dl>
      {report.notes?.map((note) => (
        <p key={note.en} className="text-muted">
          {format.text(note)}
        </p>
      ))}
      <BadRows report={report} fileName={fileName} />
      {!imported && <RosterSample people={report.sample} />}
      <UnmatchedActions actions={report.unmatchedActions} />
    </div>
  );
}
