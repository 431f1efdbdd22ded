import { countIgnored } from "@teachline/domain/import-plan";
import type { Sheet } from "@teachline/domain/sheet";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Notice } from "@/ui/notice";
import { RosterChanges } from "../people/roster-changes";
import { BadRows, IgnoredRows, UnmatchedActions } from "./report-details";
import { COUNTS, changesAnything, type Report } from "./upload";

const VERDICT_TONES = {
  imported: "positive",
  ready: "accent",
  onlyWaiting: "warning",
  nothingNew: "neutral",
  someBad: "warning",
  someBadFeedback: "warning",
  onlyBad: "negative",
} as const;

function verdictOn(report: Report): keyof typeof VERDICT_TONES {
  const { outcome, added, updated, repeated, waiting, refused } = report;
  if (outcome === "imported") return "imported";
  if (!changesAnything(report)) return refused > 0 ? "onlyBad" : "nothingNew";
  if (refused > 0) return report.kind === "feedback" ? "someBadFeedback" : "someBad";
  return waiting > 0 && added + updated + repeated === 0 ? "onlyWaiting" : "ready";
}

export function Verdict({ report, fileName }: { report: Report; fileName: string }): ReactNode {
  const t = useTranslations("data");
  const verdict = verdictOn(report);
  return (
    <Notice tone={VERDICT_TONES[verdict]} data-testid="import-verdict">
      {t(`report.verdicts.${verdict}`, { refused: report.refused, fileName, kind: t(`kinds.${report.kind}`) })}
    </Notice>
  );
}

type ImportReportProps = { report: Report; fileName: string; outdated?: boolean; loadRefused: () => Promise<Sheet> };

export function ImportReport({ report, fileName, outdated, loadRefused }: ImportReportProps): ReactNode {
  const t = useTranslations("data.report");
  const format = useFormat();
  const counts = { ...report, ignored: countIgnored(report.ignored) };
  const tense = report.outcome === "imported" ? "done" : "planned";
  return (
    <div
      className={clsx("flex flex-col gap-4 transition-opacity", outdated && "opacity-40")}
      inert={outdated}
      data-testid="import-report"
      data-outcome={outdated ? "outdated" : report.outcome}
    >
      <dl className="grid grid-cols-3 gap-2 md:grid-cols-6">
        {COUNTS.map((count) => (
          <div key={count} className="flex flex-col justify-between rounded-lg bg-sunken p-2.5 sm:px-3.5">
            <dt className="text-muted text-xs">{t(`${tense}.${count}`)}</dt>
            <dd
              className={clsx(
                "font-semibold text-lg tabular-nums sm:text-xl",
                counts[count] === 0 ? "text-muted" : count === "refused" && "text-negative",
              )}
              data-testid={`import-${count}`}
            >
              {format.count(counts[count])}
            </dd>
          </div>
        ))}
      </dl>
      <ul className="wrap-anywhere list-disc space-y-1 pl-5 empty:hidden" data-testid="import-notes">
        {report.waiting > 0 && tense === "planned" && <li>{t("waitingNote")}</li>}
        {report.notes?.map((note) => (
          <li key={note.en}>{format.text(note)}</li>
        ))}
      </ul>
      <RosterChanges report={report} />
      <BadRows key={report.refused} report={report} fileName={fileName} loadRefused={loadRefused} />
      <IgnoredRows ignored={report.ignored} />
      <UnmatchedActions actions={report.unmatchedActions} />
    </div>
  );
}
