import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";

type DraftStatusProps = { stored: boolean; onDiscard: () => void };

/** Says where the unsent form is kept, and offers to throw it away. */
export function DraftStatus({ stored, onDiscard }: DraftStatusProps): ReactNode {
  const t = useTranslations("forms.draft");
  const [asking, setAsking] = useState(false);
  return (
    <div className="flex grow basis-64 items-center justify-between gap-3" data-testid="draft">
      <p className={stored ? "text-muted text-xs" : "text-warning text-xs"}>{t(stored ? "kept" : "notKept")}</p>
      <Button variant="ghost" onClick={() => setAsking(true)}>
        {t("discard")}
      </Button>
      <Dialog open={asking} onClose={() => setAsking(false)} title={t("discardTitle")}>
        <p>{t("discardText")}</p>
        <DialogActions>
          <Button onClick={() => setAsking(false)}>{t("keep")}</Button>
          <Button variant="danger" onClick={onDiscard}>
            {t("discard")}
          </Button>
        </DialogActions>
      </Dialog>
    </div>
  );
}
