import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";

type ConfirmButtonProps<Input> = Pick<ComponentProps<typeof Button>, "variant"> & {
  icon: ReactNode;
  label: string;
  /** On the dialog's own button, if not `label`. */
  confirmLabel?: string;
  testId: string;
  mutation: {
    mutate: (input: Input, options: { onSuccess: () => void }) => void;
    reset: () => void;
    isPending: boolean;
    error: unknown;
  };
  input: Input;
  onOpen?: () => void;
  children: ReactNode;
};

/** A button that says what it will do, and does it once the reader agrees. */
export function ConfirmButton<Input>(props: ConfirmButtonProps<Input>): ReactNode {
  const { icon, label, confirmLabel = label, variant, testId, mutation, input, onOpen, children } = props;
  const t = useTranslations("common");
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  function show(): void {
    mutation.reset();
    onOpen?.();
    setOpen(true);
  }

  return (
    <>
      <Button variant={variant} onClick={show} data-testid={testId}>
        {icon}
        {label}
      </Button>
      <Dialog open={open} onClose={close} title={label}>
        <Form onSubmit={() => mutation.mutate(input, { onSuccess: close })}>
          {children}
          <ErrorNotice error={mutation.error} />
          <DialogActions>
            <Button onClick={close}>{t("cancel")}</Button>
            <Button type="submit" variant={variant ?? "primary"} pending={mutation.isPending} data-testid="confirm">
              {confirmLabel}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>
    </>
  );
}
