import { useMutation, useQueryClient } from "@tanstack/react-query";
import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { ErrorNotice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { SheetDetails } from "./sheet-details";

type ObservationRowProps = {
  observation: Outputs["observation"]["mine"]["rows"][number];
  onWithdrawn: (id: string) => void;
};

export function ObservationRow({ observation, onWithdrawn }: ObservationRowProps): ReactNode {
  const { id, teacher, answers, note, withdrawn } = observation;
  const t = useTranslations("forms.observation");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const toast = useToast();
  const day = useFormat().day(observation.day);
  const [asking, setAsking] = useState(false);
  const withdraw = useMutation(
    trpc.observation.withdraw.mutationOptions({
      onSuccess: async () => {
        onWithdrawn(id);
        await queryClient.invalidateQueries(trpc.observation.mine.pathFilter());
        setAsking(false);
        toast(t("nowWithdrawn"));
      },
    }),
  );
  return (
    <li className="border-t" data-testid="observation">
      <details className="group">
        <summary className="flex list-none items-center gap-3 py-3 [&::-webkit-details-marker]:hidden">
          <span className="min-w-0 grow">
            <span className="block truncate font-medium">
              {teacher.name} <span className="font-normal text-muted">{teacher.staffId}</span>
            </span>
            <span className="text-muted text-xs">{t("summary", { day, count: Object.keys(answers).length })}</span>
          </span>
          {withdrawn && <Badge tone="warning">{t("withdrawn")}</Badge>}
          <ChevronDown className="size-4 shrink-0 text-muted group-open:rotate-180" />
        </summary>
        <div className="pb-4">
          <SheetDetails answers={answers} note={note} />
          {!withdrawn && (
            <Button variant="danger" className="mt-4" onClick={() => setAsking(true)}>
              {t("withdraw")}
            </Button>
          )}
        </div>
      </details>
      <Dialog open={asking} onClose={() => setAsking(false)} title={t("withdrawTitle")}>
        <p>{t("withdrawText", { name: teacher.name, day })}</p>
        <ErrorNotice error={withdraw.error} className="mt-3" />
        <DialogActions>
          <Button onClick={() => setAsking(false)}>{t("keep")}</Button>
          <Button variant="danger" pending={withdraw.isPending} onClick={() => withdraw.mutate({ id })}>
            {t("withdraw")}
          </Button>
        </DialogActions>
      </Dialog>
    </li>
  );
}
