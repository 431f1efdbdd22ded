import { CalendarDays } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { QUIET_LINK } from "@/cohorts/teacher-link";
import { useFormat } from "@/i18n/use-format";
import { type Column, DataTable, sheetOf } from "@/observations/data-table";
import { useSession } from "@/session/use-session";
import { BackLink } from "@/ui/back-link";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import { allRuns, type Entry, useDates } from "../use-training";
import { RunCard } from "./run-card";

const TONES = { coming: "accent", running: "positive", over: "neutral" } as const;

export function RunsView({ catalogue }: { catalogue: Entry[] }): ReactNode {
  const t = useTranslations("training");
  const format = useFormat();
  const dates = useDates();
  const { today } = useSession();
  const [filters] = useUrlFilters({ run: "" });
  const runs = allRuns(catalogue);
  const chosen = runs.find(({ id }) => String(id) === filters.run);
  if (runs.length === 0)
    return (
      <EmptyState icon={CalendarDays} title={t("runs.none")}>
        {t("runs.noneAdvice")}
      </EmptyState>
    );
  if (chosen) {
    return (
      <>
        <BackLink href="/training?view=runs">{t("runs.back")}</BackLink>
        <RunCard run={chosen} entry={chosen.entry} />
      </>
    );
  }
  const columns: Column<(typeof runs)[number]>[] = [
    {
      heading: t("kinds.course"),
      value: ({ entry }) => format.text(entry.title),
      cell: ({ id, entry }) => (
        <Link href={`/training?view=runs&run=${id}`} prefetch={false} className={QUIET_LINK}>
          {format.text(entry.title)}
        </Link>
      ),
    },
    { heading: t("dates"), cell: dates },
    { heading: t("form.startsOn"), value: (run) => run.startsOn, only: "download" },
    { heading: t("form.endsOn"), value: (run) => run.endsOn, only: "download" },
    {
      heading: t("status"),
      cell({ startsOn, endsOn }) {
        const phase = startsOn > today ? "coming" : endsOn < today ? "over" : "running";
        return <Badge tone={TONES[phase]}>{t(`runs.phases.${phase}`)}</Badge>;
      },
    },
    { heading: t("runs.taken"), value: (run) => run.taken, numeric: true },
    { heading: t("form.seats"), value: (run) => run.seats, numeric: true },
    { heading: t("hours"), value: (run) => run.hours, numeric: true },
  ];
  return (
    <Card title={t("runs.back")} actions={<TableDownload name="training-runs" table={() => sheetOf(columns, runs)} />}>
      <DataTable label={t("runs.back")} columns={columns} rows={runs} keyOf={(run) => run.id} testId="runs" />
    </Card>
  );
}
