import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { ErrorNotice } from "@/ui/notice";

type ConfirmButtonProps = { label: string; title: string; text: string; testId: string; onConfirm: () => unknown };

/** For something that cannot be undone. */
export function ConfirmButton({ label, title, text, testId, onConfirm }: ConfirmButtonProps): ReactNode {
  const t = useTranslations("observations");
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const act = useMutation({ mutationFn: async () => onConfirm(), onSuccess: close });
  return (
    <>
      <Button variant="danger" data-testid={testId} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <Dialog open={asking} onClose={close} title={title}>
        <p>{text}</p>
        <ErrorNotice error={act.error} className="mt-3" />
        <DialogActions>
          <Button onClick={close}>{t("keep")}</Button>
          <Button
            variant="danger"
            data-testid={`${testId}-confirm`}
            pending={act.isPending}
            onClick={() => act.mutate()}
          >
            {label}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
