import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";

type DialogButtonProps = Omit<ComponentProps<typeof Button>, "children"> & {
  label: string;
  title?: string;
  wide?: boolean;
  children: (close: () => void) => ReactNode;
};

/** A button with a dialog of its own, whose content starts afresh each time. */
export function DialogButton({ label, title = label, wide, children, ...look }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button size="small" {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Dialog open={open} onClose={close} title={title} wide={wide}>
        {children(close)}
      </Dialog>
    </>
  );
}
