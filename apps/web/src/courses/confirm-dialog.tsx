import type { ReactNode } from "react";
import { FormFooter } from "@/people/form-footer";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";

type ConfirmDialogProps = {
  open: boolean;
  onClose: () => void;
  title: string;
  label: string;
  mutation: { error: unknown; isPending: boolean };
  onConfirm: () => void;
  children: ReactNode;
};

export function ConfirmDialog({ label, mutation, onConfirm, children, ...dialog }: ConfirmDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form onSubmit={onConfirm}>
        <p className="wrap-break-word">{children}</p>
        <FormFooter mutation={mutation} label={label} danger onCancel={dialog.onClose} />
      </Form>
    </Dialog>
  );
}
