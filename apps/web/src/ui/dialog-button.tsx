import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";

type DialogButtonProps = Omit<ComponentProps<typeof Button>, "children"> & {
  icon?: ReactNode;
  label: string;
  title?: string;
  wide?: boolean;
  children: (close: () => void) => ReactNode;
};

/** A button with a dialog of its own, whose content starts afresh each time. */
export function DialogButton({ icon, label, title = label, wide, children, ...look }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button size="small" {...look} onClick={() => setOpen(true)}>
        {icon}
        {label}
      </Button>
      <Dialog open={open} onClose={close} title={title} wide={wide}>
        {children(close)}
      </Dialog>
    </>
  );
}
