import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import type { ReportTerm } from "./report-types";

const RECHECK_MS = 3000;

/** Whether a term's figures can still change, in a sentence. */
export function useTermStanding(term: ReportTerm): string {
  const t = useTranslations("reports.standing");
  const format = useFormat();
  if (term.closing) return t("closed", { time: format.instant(term.closing.closedAt) });
  return term.ended ? t("ended") : t("running", { day: format.day(term.end) });
}

export function TermStatus({ term }: { term: ReportTerm }): ReactNode {
  const t = useTranslations("reports.closing");
  const [asking, setAsking] = useState(false);
  const closable = useSession().person.roles.includes("administrator") && term.ended && !term.closing;
  return (
    <div className="flex flex-wrap items-center gap-3">
      <Notice tone={term.closing ? "accent" : "neutral"} className="grow basis-72" data-testid="term-status">
        {useTermStanding(term)}
      </Notice>
      {closable && (
        <Button data-testid="close-term" onClick={() => setAsking(true)}>
          <Lock />
          {t("start")}
        </Button>
      )}
      <ConfirmClosing term={term} open={asking} onClose={() => setAsking(false)} />
    </div>
  );
}

type ConfirmClosingProps = { term: ReportTerm; open: boolean; onClose: () => void };

function ConfirmClosing({ term, open, onClose }: ConfirmClosingProps): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const toast = useToast();
  const input = { term: term.start };
  const obstacle = useQuery(
    trpc.report.checkClosing.queryOptions(input, { enabled: open, refetchInterval: RECHECK_MS }),
  );
  const close = useMutation(
    trpc.report.closeTerm.mutationOptions({
      onSuccess: (frozen) => {
        onClose();
        toast(t("reports.closing.done", frozen));
      },
      onSettled: () => queryClient.invalidateQueries(trpc.report.pathFilter()),
    }),
  );
  return (
    <ConfirmDialog
      open={open}
      onClose={() => {
        close.reset();
        onClose();
      }}
      title={t("reports.closing.title", { term: format.term(term) })}
      label={t("reports.closing.confirm")}
      variant="primary"
      disabled={obstacle.data !== null}
      mutation={{ error: close.error ?? obstacle.error, isPending: close.isPending }}
      onConfirm={() => close.mutate(input)}
    >
      <p>{t("reports.closing.what")}</p>
      <p className="font-medium">{t("reports.closing.final")}</p>
      {obstacle.data && !close.error && (
        <Notice tone="warning" data-testid="closing-obstacle">
          {format.text(obstacle.data)}
        </Notice>
      )}
    </ConfirmDialog>
  );
}
