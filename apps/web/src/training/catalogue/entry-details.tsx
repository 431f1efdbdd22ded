import { useMutation } from "@tanstack/react-query";
import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/notice";
import { StatusBadge } from "../status-badge";
import { type Entry, seatsLeft, useDates, useOwnPlan } from "../use-training";

export function EntryFacts({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("training");
  const { kind, level, hours, programme } = entry;
  const inProgramme = programme && t("entry.inProgramme", { name: programme });
  return (
    <p className="text-muted text-xs">
      {useFormat().facts(t(`kinds.${kind}`), t(`levels.${level}`), t("hourCount", { hours }), inProgramme)}
    </p>
  );
}

export function EntryOutline({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("training.entry");
  const format = useFormat();
  const steps = format.text(entry.outline).split("\n").filter(Boolean);
  return (
    <>
      <ol
        aria-label={t("outline")}
        className="wrap-break-word list-decimal space-y-1 pl-5 marker:text-muted empty:hidden"
      >
        {[...steps.entries()].map(([position, step]) => (
          <li key={position}>{step}</li>
        ))}
      </ol>
      {entry.link && (
        <a href={entry.link} target="_blank" rel="noreferrer" className="link self-start">
          {t("link")}
        </a>
      )}
      <div className="flex flex-wrap gap-1">
        {entry.keywords.map((id) => (
          <Badge key={id}>{format.text(targetName(id))}</Badge>
        ))}
      </div>
    </>
  );
}

/** A course's coming runs, or a resource's buttons, with where the reader stands. */
export function TakePart({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("training");
  const format = useFormat();
  const dates = useDates();
  const { training } = useTRPC();
  const { today } = useSession();
  const own = useOwnPlan().data?.enrolments.filter(({ entryId }) => entryId === entry.id);
  const enrol = useMutation(training.enrol.mutationOptions(useSaved(t("entry.enrolled"))));
  const study = useMutation(training.study.mutationOptions(useSaved(t("saved"))));
  const mayJoin = own && !entry.archived;

  if (entry.kind === "resource") {
    const status = own?.[0]?.status;
    const button = (done: boolean): ReactNode => (
      <Button
        size="small"
        disabled={study.isPending}
        onClick={() => study.mutate({ entryId: entry.id, done })}
        data-testid={done ? "study-done" : "study-start"}
      >
        {t(done ? "entry.done" : "entry.start")}
      </Button>
    );
    return (
      <div className="flex flex-wrap items-center gap-2 empty:hidden">
        {status && <StatusBadge status={status} selfStudy />}
        {mayJoin && !status && button(false)}
        {mayJoin && status !== "completed" && button(true)}
        <ErrorNotice error={study.error} />
      </div>
    );
  }
  const coming = entry.runs.filter(({ startsOn }) => startsOn >= today);
  return (
    <div className="flex flex-col gap-2">
      {own?.some(({ status }) => status === "completed") && (
        <p>
          <StatusBadge status="completed" />
        </p>
      )}
      {coming.length === 0 && <p className="text-muted">{t("entry.noRuns")}</p>}
      {coming.map((run) => {
        const status = own?.find(({ runId }) => runId === run.id)?.status;
        const free = seatsLeft(run);
        return (
          <div key={run.id} className="flex items-center gap-2 rounded-lg bg-sunken px-3 py-2" data-testid="open-run">
            <div className="wrap-break-word min-w-0 grow">
              <p className="font-medium">{dates(run)}</p>
              <p className="text-muted text-xs">
                {format.facts(
                  run.place,
                  t("hourCount", { hours: run.hours }),
                  free > 0 ? t("entry.free", { count: free }) : t("entry.full"),
                )}
              </p>
            </div>
            {status && <StatusBadge status={status} />}
            {mayJoin && free > 0 && (!status || status === "invited") && (
              <Button
                size="small"
                variant="primary"
                disabled={enrol.isPending}
                onClick={() => enrol.mutate({ runId: run.id })}
                data-testid="enrol"
              >
                {t("entry.enrol")}
              </Button>
            )}
          </div>
        );
      })}
      <ErrorNotice error={enrol.error} />
    </div>
  );
}

export function EntryDetails({ entry }: { entry: Entry }): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      <EntryFacts entry={entry} />
      <EntryOutline entry={entry} />
      <TakePart entry={entry} />
    </div>
  );
}
