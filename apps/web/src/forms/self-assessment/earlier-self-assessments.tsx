import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { textIn } from "@teachline/domain/form/form";
import { ClipboardList } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/field";
import { ErrorNotice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { useToast } from "@/ui/toast";
import { AnswerList } from "../instrument/answer-list";
import { useInstrument } from "../instrument/use-instrument";

export function EarlierSelfAssessments(): ReactNode {
  const t = useTranslations("forms.self");
  const query = useQuery(useTRPC().selfAssessment.mine.queryOptions());
  return (
    <Card title={t("earlierTitle")} description={t("earlierHint")}>
      <QueryView
        query={query}
        isEmpty={(records) => records.length === 0}
        empty={
          <EmptyState
            icon={ClipboardList}
            title={t("none")}
            action={<ButtonLink href="/self-assessment">{t("form")}</ButtonLink>}
          />
        }
      >
        {(records) => (
          <ul>
            {records.map((record) => (
              <SharingRow key={record.id} record={record} />
            ))}
          </ul>
        )}
      </QueryView>
    </Card>
  );
}

function SharingRow({ record }: { record: Outputs["selfAssessment"]["mine"][number] }): ReactNode {
  const t = useTranslations("forms.self");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const toast = useToast();
  const { day } = useFormat();
  const locale = useLocale();
  const dayId = useId();
  const instrument = useInstrument(record.instrument);
  const [open, setOpen] = useState(false);
  const share = useMutation(
    trpc.selfAssessment.share.mutationOptions({
      // Quick changes of mind reach the server in order.
      scope: { id: record.id },
      onSuccess: (_, { shared }) => toast(t(shared ? "nowShared" : "nowPrivate")),
      onSettled: () => queryClient.invalidateQueries(trpc.selfAssessment.pathFilter()),
    }),
  );
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 border-t py-1" data-testid="self-assessment">
      <span id={dayId} className="grow font-medium max-sm:w-full max-sm:pt-2">
        {day(record.day)}
        <span className="ml-2 font-normal text-muted">{instrument.data && textIn(instrument.data.title, locale)}</span>
      </span>
      <Checkbox
        className="min-h-11"
        label={t("shareShort")}
        aria-describedby={dayId}
        checked={share.isPending ? share.variables.shared : record.shared}
        onChange={(event) => share.mutate({ id: record.id, shared: event.target.checked })}
      />
      <Button
        size="small"
        aria-expanded={open}
        aria-describedby={dayId}
        onClick={() => setOpen(!open)}
        data-testid="read-answers"
      >
        {t(open ? "hideAnswers" : "readAnswers")}
      </Button>
      <ErrorNotice error={share.error} className="mb-2 w-full" />
      {open && (
        <div className="mt-1 mb-3 w-full">
          <QueryView query={instrument}>
            {(form) => <AnswerList instrument={form} answers={record.answers} />}
          </QueryView>
        </div>
      )}
    </li>
  );
}
