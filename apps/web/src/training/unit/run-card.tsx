import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useOnlyPools } from "@/features/use-only-pools";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmButton } from "@/ui/confirm";
import { DialogButton } from "@/ui/dialog-button";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { RunForm } from "../catalogue/run-form";
import { type Entry, type Run, seatsLeft, useDates } from "../use-training";
import { AttendanceList } from "./attendance-list";

export function RunCard({ run, entry }: { run: Run; entry: Entry }): ReactNode {
  const t = useTranslations("training");
  const format = useFormat();
  const dates = useDates();
  const { training } = useTRPC();
  const editable = useSession().person.roles.includes("administrator");
  const onlyPools = useOnlyPools();
  const query = useQuery(training.attendees.queryOptions({ runId: run.id }));
  const cancel = useMutation(training.cancelRun.mutationOptions(useSaved(t("saved"))));
  const title = format.text(entry.title);
  const actions = (
    <>
      {!onlyPools && (
        <ButtonLink size="small" href={`/training?view=needs&show=everyone&run=${run.id}`}>
          {t("runs.add")}
        </ButtonLink>
      )}
      {editable && (
        <>
          <DialogButton label={t("edit")} title={title}>
            {(close) => <RunForm entry={entry} run={run} onDone={close} />}
          </DialogButton>
          <ConfirmButton
            size="small"
            variant="danger"
            label={t("runs.cancel")}
            testId="cancel-run"
            mutation={cancel}
            onConfirm={() => cancel.mutate({ runId: run.id })}
          >
            {t("runs.cancelConfirm")}
          </ConfirmButton>
        </>
      )}
    </>
  );
  const facts = format.facts(
    dates(run),
    run.place,
    t("hourCount", { hours: run.hours }),
    run.seats !== null && t("entry.free", { count: seatsLeft(run) }),
  );
  return (
    <Card title={title} description={facts} actions={actions}>
      <QueryView query={query} isEmpty={(rows) => rows.length === 0} empty={<EmptyState title={t("runs.nobody")} />}>
        {(attendees) => <AttendanceList run={run} attendees={attendees} />}
      </QueryView>
    </Card>
  );
}
