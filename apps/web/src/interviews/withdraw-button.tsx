import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { ErrorNotice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { useRefreshInterviews } from "./use-interviews";

export function WithdrawButton({ id }: { id: string }): ReactNode {
  const t = useTranslations("interviews.withdraw");
  const common = useTranslations("common");
  const router = useRouter();
  const toast = useToast();
  const refresh = useRefreshInterviews();
  const [asking, setAsking] = useState(false);
  const withdraw = useMutation(
    useTRPC().interview.withdraw.mutationOptions({
      onSuccess() {
        toast(t("done"));
        router.replace("/interviews");
        void refresh();
      },
    }),
  );
  return (
    <>
      <Button variant="danger" onClick={() => setAsking(true)} data-testid="withdraw-interview">
        {t("action")}
      </Button>
      <Dialog open={asking} onClose={() => setAsking(false)} title={t("title")}>
        <p className="mb-3">{t("text")}</p>
        <ErrorNotice error={withdraw.error} />
        <DialogActions>
          <Button onClick={() => setAsking(false)}>{common("cancel")}</Button>
          <Button
            variant="danger"
            pending={withdraw.isPending}
            data-testid="confirm-withdraw"
            onClick={() => withdraw.mutate({ id })}
          >
            {t("action")}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
