import clsx from "clsx";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./button";

type DialogProps = { open: boolean; onClose: () => void; title: ReactNode; wide?: boolean; children: ReactNode };

/** The browser's own modal dialog, which keeps and returns focus. Its content starts afresh each time it opens. */
export function Dialog({ open, onClose, title, wide, children }: DialogProps): ReactNode {
  const t = useTranslations("common");
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (!open) return dialog.current?.close();
    dialog.current?.showModal();
    // React's own autoFocus comes before the dialog is shown, and so does nothing.
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      aria-labelledby={titleId}
      className={clsx(
        "m-auto w-[calc(100%-2rem)] rounded-xl border bg-surface p-5 text-left text-ink shadow-float backdrop:bg-scrim",
        wide ? "max-w-3xl" : "max-w-md",
      )}
    >
      {open && (
        <>
          <div className="mb-3 flex items-start justify-between gap-4">
            <h2 id={titleId} className="font-semibold text-lg">
              {title}
            </h2>
            <Button variant="ghost" size="icon" className="-mt-1 -mr-2" aria-label={t("close")} onClick={onClose}>
              <X />
            </Button>
          </div>
          {children}
        </>
      )}
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="mt-5 flex flex-wrap justify-end gap-2">{children}</div>;
}
