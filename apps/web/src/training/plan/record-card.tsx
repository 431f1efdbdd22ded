import { useMutation } from "@tanstack/react-query";
import { groupBy } from "@teachline/domain/group-by";
import { figureCell } from "@teachline/domain/sheet";
import { GraduationCap } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmButton } from "@/ui/confirm";
import { DialogButton } from "@/ui/dialog-button";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState } from "@/ui/states";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { EntryDetails } from "../catalogue/entry-details";
import { StatusBadge } from "../status-badge";
import { type Entry, type Plan, useDates } from "../use-training";

type Enrolment = Plan["enrolments"][number];

function Actions({ enrolment, entry }: { enrolment: Enrolment; entry?: Entry }): ReactNode {
  const t = useTranslations("training");
  const { training } = useTRPC();
  const { id, runId, status } = enrolment;
  const title = useFormat().text(enrolment.title);
  const accept = useMutation(training.enrol.mutationOptions(useSaved(t("entry.enrolled"))));
  const withdraw = useMutation(training.withdraw.mutationOptions(useSaved(t("saved"))));
  const leave = t(`record.${status === "invited" ? "decline" : status === "completed" ? "remove" : "withdraw"}`);
  return (
    <div className="flex flex-wrap items-center gap-2 empty:hidden">
      {status === "invited" && runId && (
        <Button
          size="small"
          variant="primary"
          pending={accept.isPending}
          onClick={() => accept.mutate({ runId })}
          data-testid="accept"
        >
          {t("record.accept")}
        </Button>
      )}
      {entry && (
        <DialogButton label={t("advice.open")} title={title}>
          {() => <EntryDetails entry={entry} />}
        </DialogButton>
      )}
      {enrolment.mayWithdraw && (
        <ConfirmButton
          size="small"
          variant="danger"
          label={leave}
          testId="withdraw"
          mutation={withdraw}
          onConfirm={() => withdraw.mutate({ id })}
        >
          {t("record.withdrawConfirm", { title })}
        </ConfirmButton>
      )}
      <ErrorNotice error={accept.error} />
    </div>
  );
}

/** With `catalogue`, the record is the reader's own and can be acted on. */
export function RecordCard({ enrolments, catalogue }: { enrolments: Enrolment[]; catalogue?: Entry[] }): ReactNode {
  const t = useTranslations("training");
  const format = useFormat();
  const dates = useDates();
  const years = [
    ...groupBy(
      enrolments.filter(({ completedOn }) => completedOn),
      ({ completedOn }) => completedOn?.slice(0, 4) ?? "",
    ),
  ]
    .map(([year, done]) => ({
      year,
      done,
      hours: figureCell(done.reduce((sum, { hours }) => sum + (hours ?? 0), 0)) ?? 0,
    }))
    .sort((a, b) => b.year.localeCompare(a.year));
  const sheet = (): Sheet => ({
    columns: [
      t("record.yearColumn"),
      t("training"),
      t("record.kind"),
      t("record.completedOn"),
      t("hours"),
      t("record.yearTotal"),
    ],
    rows: years.flatMap(({ year, done, hours }) =>
      done.map((one, index) => [
        Number(year),
        format.text(one.title),
        t(`kinds.${one.kind}`),
        one.completedOn,
        one.hours,
        index === 0 ? hours : null,
      ]),
    ),
  });
  return (
    <Card
      title={t(catalogue ? "record.title" : "record.theirs")}
      description={t("record.description")}
      actions={years.length > 0 && <TableDownload name="training-hours" table={sheet} />}
      id="training-record"
      data-testid="training-record"
    >
      <p className="mb-3 font-semibold empty:hidden" data-testid="yearly-hours">
        {format.facts(...years.map(({ year, hours }) => t("record.year", { year, hours })))}
      </p>
      {enrolments.length === 0 && (
        <EmptyState icon={GraduationCap} title={t("record.none")}>
          {t("record.noneAdvice")}
        </EmptyState>
      )}
      <ul className="divide-y empty:hidden">
        {enrolments.map((one) => (
          <li key={one.id} className="flex flex-wrap items-center gap-x-6 gap-y-2 py-3 first:pt-0 last:pb-0">
            <div className="wrap-break-word min-w-0 grow basis-64">
              <h3 className="flex flex-wrap items-center gap-x-2 font-medium">
                {format.text(one.title)}
                <StatusBadge status={one.status} selfStudy={one.kind === "resource"} lapsed={one.lapsed} />
              </h3>
              <p className="text-muted text-xs">
                {format.facts(
                  t(`kinds.${one.kind}`),
                  dates(one),
                  one.place,
                  one.hours !== null && t("hourCount", { hours: one.hours }),
                )}
              </p>
            </div>
            {catalogue && <Actions enrolment={one} entry={catalogue.find(({ id }) => id === one.entryId)} />}
          </li>
        ))}
      </ul>
    </Card>
  );
}
