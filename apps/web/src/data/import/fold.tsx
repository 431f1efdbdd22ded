import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Remembered } from "./choice-field";

type FoldProps = {
  title: string;
  summary: string;
  /** Opens it. It then stays open, so that a control does not vanish under the hand that answers it. */
  needed: boolean;
  remembered: boolean;
  testId: string;
  children: ReactNode;
};

export function Fold({ title, summary, needed, remembered, testId, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (needed && !open) setOpen(true);
  return (
    <div className="rounded-lg border">
      <button
        type="button"
        aria-expanded={open}
        aria-disabled={needed}
        className="flex w-full gap-2 rounded-lg px-3 py-2.5 text-left hover:bg-sunken"
        onClick={() => setOpen(!open)}
        data-testid={testId}
      >
        <ChevronRight className={`mt-0.5 size-4 shrink-0 text-muted transition-transform ${open ? "rotate-90" : ""}`} />
        <span className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-0.5">
          <span className="font-medium">{title}</span>
          <span className="wrap-anywhere text-muted">{summary}</span>
          {remembered && <Remembered />}
        </span>
      </button>
      {open && <div className="flex flex-col gap-4 border-t p-3 sm:p-4">{children}</div>}
    </div>
  );
}

export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-4 empty:hidden sm:grid-cols-2 lg:grid-cols-3">{children}</div>;
}
