import { Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { FrameworkSwitch, useFramework } from "@/levels/framework-switch";
import { CatchingUp } from "@/live/catching-up";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { DocumentTitle } from "@/ui/page-header";
import type { Report } from "./report-types";
import { RestatedBadge, RestatementsCard } from "./restatements-card";
import { useTermStanding } from "./term-status";

export function ReportControls({ termSelect, ready }: { termSelect: ReactNode; ready: boolean }): ReactNode {
  const t = useTranslations("reports");
  return (
    <div className="flex flex-col gap-3 border-b pb-5 print:hidden">
      <div className="flex items-end justify-between gap-3">
        {termSelect}
        <Button variant="primary" disabled={!ready} data-testid="print" onClick={() => print()}>
          <Printer />
          {t("print")}
        </Button>
      </div>
      <FrameworkSwitch />
    </div>
  );
}

/** What a report's files are called, on paper and as a table. */
export function useFileStem(report: Report): string {
  return `${report.name} ${useFormat().term(report.term)}`;
}

type ReportFrameProps = {
  report: Report;
  kind: string;
  subtitle?: string;
  modelId: number | null;
  /** How to read the figures. */
  notes: string;
  children: ReactNode;
};

/** Everything that a sheet of paper needs in order to be understood away from the app. */
export function ReportFrame({ report, kind, subtitle, modelId, notes, children }: ReportFrameProps): ReactNode {
  const t = useTranslations("reports");
  const format = useFormat();
  const [framework] = useFramework();
  const { institution, timeZone } = useSession();
  const { term, restatements } = report;
  const stem = useFileStem(report);
  const standing = useTermStanding(term);
  const facts = {
    term: `${format.day(term.start)} – ${format.day(term.end)}`,
    framework: format.text(framework.name),
    model: modelId === null ? "–" : t("version", { id: modelId }),
    made: `${format.instant(report.madeAt)} (${timeZone})`,
  };
  return (
    <article
      data-testid="report"
      className="flex flex-col gap-[inherit] print:gap-3 print:text-xs print:[&_:is(td,th)]:py-1.5 print:[&>section]:p-4 print:[&>section]:shadow-none"
    >
      <DocumentTitle title={stem} />
      <header>
        <p className="font-medium text-muted">{format.facts(institution, kind, format.term(term))}</p>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h1 className="wrap-anywhere font-semibold text-2xl tracking-tight">{report.name}</h1>
          <Badge tone={term.closing ? "accent" : "neutral"} data-testid="report-status">
            {t(term.closing ? "status.frozen" : "status.provisional")}
          </Badge>
          {restatements.length > 0 && <RestatedBadge />}
        </div>
        {subtitle && <p className="text-muted">{subtitle}</p>}
        <dl className="mt-3 flex flex-wrap gap-x-8 gap-y-2 text-xs">
          {(["term", "framework", "model", "made"] as const).map((fact) => (
            <div key={fact}>
              <dt className="text-muted">{t(`facts.${fact}`)}</dt>
              <dd className="font-medium">{facts[fact]}</dd>
            </div>
          ))}
        </dl>
        <p className="mt-3 text-muted text-xs">
          {standing}{" "}
          {restatements.length > 0 && (
            <a href="#restated" className="link">
              {t("restated.pointer", { count: restatements.length })}
            </a>
          )}
        </p>
      </header>
      <CatchingUp active={report.catchingUp} />
      {children}
      {restatements.length > 0 && <RestatementsCard report={report} name={stem} />}
      <p className="break-inside-avoid text-muted text-xs">
        {format.sentences(notes, format.text(framework.note), t("purpose"))}
      </p>
    </article>
  );
}
