import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";

type ConfirmButtonProps = Pick<ComponentProps<typeof Button>, "variant" | "size" | "aria-label"> & {
  label: string;
  title: string;
  /** The dialog's button gets `confirm-<testId>`. */
  testId: string;
  action: { isPending: boolean; error: unknown };
  onConfirm: () => void;
  children: ReactNode;
};

/** A button that first says, in a dialog, what it will do. The action's success takes the button off the page. */
export function ConfirmButton(props: ConfirmButtonProps): ReactNode {
  const { label, title, testId, action, onConfirm, children, ...look } = props;
  const common = useTranslations("common");
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button {...look} onClick={() => setAsking(true)} data-testid={testId}>
        {label}
      </Button>
      <Dialog open={asking} onClose={close} title={title}>
        <Form onSubmit={onConfirm}>
          {children}
          <ErrorNotice error={action.error} />
          <DialogActions>
            <Button onClick={close}>{common("cancel")}</Button>
            <Button
              type="submit"
              variant={look.variant ?? "primary"}
              pending={action.isPending}
              data-testid={`confirm-${testId}`}
            >
              {label}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>
    </>
  );
}
