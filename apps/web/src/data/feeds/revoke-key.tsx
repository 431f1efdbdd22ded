import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { ErrorNotice } from "@/ui/notice";
import { useToast } from "@/ui/toast";

export function RevokeKey({ name, keyText }: { name: string; keyText: string }): ReactNode {
  const t = useTranslations("feeds.revoke");
  const common = useTranslations("common");
  const trpc = useTRPC();
  const queries = useQueryClient();
  const toast = useToast();
  const [open, setOpen] = useState(false);
  const revoke = useMutation(
    trpc.key.revoke.mutationOptions({
      async onSuccess() {
        await queries.invalidateQueries(trpc.key.pathFilter());
        toast(t("done"));
      },
    }),
  );

  function close(): void {
    setOpen(false);
    revoke.reset();
  }

  return (
    <div className="shrink-0">
      <Button size="small" aria-label={t("label", { name })} onClick={() => setOpen(true)} data-testid="revoke-key">
        {t("open")}
      </Button>
      <Dialog open={open} onClose={close} title={t("title", { name })}>
        <p>{t("effect")}</p>
        <ErrorNotice error={revoke.error} className="mt-3" />
        <DialogActions>
          <Button onClick={close} data-autofocus>
            {common("cancel")}
          </Button>
          <Button
            variant="danger"
            pending={revoke.isPending}
            onClick={() => revoke.mutate({ key: keyText })}
            data-testid="confirm-revoke-key"
          >
            {t("open")}
          </Button>
        </DialogActions>
      </Dialog>
    </div>
  );
}
