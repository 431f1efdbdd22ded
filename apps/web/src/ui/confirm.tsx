import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "./button";
import { Dialog, DialogActions } from "./dialog";
import { Form } from "./form";
import { ErrorNotice } from "./notice";

type ConfirmDialogProps = {
  open: boolean;
  onClose: () => void;
  title: string;
  label: string;
  variant?: ComponentProps<typeof Button>["variant"];
  /** Something stands in the way, which `children` explain. */
  disabled?: boolean;
  /** Absent for something that is done at once and cannot fail. */
  mutation?: { error: unknown; isPending: boolean; reset?: () => void };
  /** The dialog stays until this closes it, or the action's success takes it off the page. */
  onConfirm: (close: () => void) => void;
  children: ReactNode;
};

/** Says what is about to happen, and does it once the reader agrees. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { label, variant = "danger", disabled, mutation, onConfirm, children, ...dialog } = props;
  const t = useTranslations("common");
  return (
    <Dialog {...dialog}>
      <Form className="wrap-break-word" onSubmit={() => onConfirm(dialog.onClose)}>
        {children}
        <ErrorNotice error={mutation?.error} />
        <DialogActions>
          <Button onClick={dialog.onClose}>{t("cancel")}</Button>
          <Button
            type="submit"
            variant={variant}
            disabled={disabled}
            pending={mutation?.isPending}
            data-testid="confirm"
          >
            {label}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

type ConfirmButtonProps = Pick<ComponentProps<typeof Button>, "variant" | "size" | "aria-label"> &
  Pick<ConfirmDialogProps, "label" | "mutation" | "onConfirm" | "children"> & {
    icon?: ReactNode;
    /** The dialog's title and its own button read `label` unless these are given. */
    title?: string;
    confirmLabel?: string;
    /** For a quiet button whose action is grave. */
    confirmVariant?: ConfirmDialogProps["variant"];
    testId: string;
    onOpen?: () => void;
  };

/** A button with a `ConfirmDialog` of its own. */
export function ConfirmButton(props: ConfirmButtonProps): ReactNode {
  const { icon, label, title, confirmLabel, confirmVariant, testId, mutation, onOpen, onConfirm, children, ...look } =
    props;
  const [open, setOpen] = useState(false);

  function show(): void {
    mutation?.reset?.();
    onOpen?.();
    setOpen(true);
  }

  return (
    <>
      <Button {...look} onClick={show} data-testid={testId}>
        {icon}
        {label}
      </Button>
      <ConfirmDialog
        open={open}
        onClose={() => setOpen(false)}
        title={title ?? label}
        label={confirmLabel ?? label}
        variant={confirmVariant ?? look.variant ?? "primary"}
        mutation={mutation}
        onConfirm={onConfirm}
      >
        {children}
      </ConfirmDialog>
    </>
  );
}
