import type { ReactNode } from "react";

export function ProgressBar({ label, share, testId }: { label: string; share: number; testId: string }): ReactNode {
  const percent = Math.round(100 * share);
  return (
    <div data-testid={testId}>
      <p className="mb-1.5 tabular-nums">{label}</p>
      <div role="progressbar" aria-label={label} aria-valuenow={percent} className="h-1.5 rounded-full bg-sunken">
        <div
          className="h-full rounded-full bg-accent motion-safe:transition-[width]"
          style={{ width: `${percent}%` }}
        />
      </div>
    </div>
  );
}
