import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { errorData } from "@/api/errors";
import { useErrorText } from "@/api/use-error-text";
import { Notice } from "@/ui/notice";

/** The ways on when an attempt that seemed to fail was stored after all, and the form has changed since. */
export type Conflict = { text: string; actions: ReactNode };

export function isConflict(error: unknown): boolean {
  return errorData(error)?.code === "CONFLICT";
}

/** Saving took the focus from the button, and on a phone the notice may open below the edge of the screen. */
function present(notice: HTMLElement | null): void {
  notice?.focus({ preventScroll: true });
  notice?.scrollIntoView({ block: "center" });
}

const PRESENTED = { ref: present, tabIndex: -1, className: "outline-none" };

export function SaveFailure({ error, conflict }: { error: unknown; conflict?: Conflict }): ReactNode {
  const t = useTranslations("forms");
  const errorText = useErrorText();
  if (conflict && isConflict(error)) {
    return (
      <Notice tone="warning" role="alert" data-testid="conflict" {...PRESENTED}>
        <p className="font-medium">{t("conflict")}</p>
        <p>{conflict.text}</p>
        <div className="mt-3 mb-1 flex flex-wrap gap-2">{conflict.actions}</div>
      </Notice>
    );
  }
  return (
    <Notice tone="negative" data-testid="error" {...PRESENTED}>
      <p className="font-medium">{errorText(error)}</p>
      <p>{t("nothingLost")}</p>
    </Notice>
  );
}
