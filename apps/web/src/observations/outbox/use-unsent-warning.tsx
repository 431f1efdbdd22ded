import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { useOutbox } from "./use-outbox";

/** Wraps signing out in a question, while any sheet has not reached the server. */
export function useUnsentWarning(signOut: () => void): { askOrSignOut: () => void; warning: ReactNode } {
  const t = useTranslations("observations.outbox");
  const { unsent, fragile } = useOutbox();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function confirm(): void {
    close();
    signOut();
  }
  return {
    askOrSignOut: unsent.length > 0 ? () => setAsking(true) : signOut,
    warning: unsent.length > 0 && (
      <Dialog open={asking} onClose={close} title={t("count", { count: unsent.length })}>
        <p>{t(fragile ? "fragile" : "signOutText")}</p>
        <DialogActions>
          <Button data-testid="sign-out-anyway" onClick={confirm}>
            {t("signOut")}
          </Button>
          <Button variant="primary" onClick={close}>
            {t("stay")}
          </Button>
        </DialogActions>
      </Dialog>
    ),
  };
}
