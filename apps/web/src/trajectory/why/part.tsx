import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export function Part({ title, testId, children }: { title: string; testId: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 break-inside-avoid flex-col gap-2" data-testid={testId}>
      <h3 className="font-semibold">{title}</h3>
      {children}
    </div>
  );
}

type VerdictProps = { icon: LucideIcon; title: string; testId: string; children: ReactNode };

/** A part's finding in a few words, and a sentence on what it means. */
export function Verdict({ icon: Icon, title, testId, children }: VerdictProps): ReactNode {
  return (
    <div className="flex gap-3 rounded-lg bg-sunken p-3" data-testid={testId}>
      <Icon className="mt-0.5 size-4 shrink-0 text-muted" />
      <div className="min-w-0">
        <p className="font-medium">{title}</p>
        <p className="mt-0.5 text-muted">{children}</p>
      </div>
    </div>
  );
}
