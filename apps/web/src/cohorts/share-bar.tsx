import clsx from "clsx";
import type { ReactNode } from "react";

/** Repeats a percentage that stands beside it. `share` runs from 0 to 1. */
export function ShareBar({ share, className }: { share: number; className?: string }): ReactNode {
  return (
    <span className={clsx("block h-1 overflow-hidden rounded-full bg-line", className)}>
      <span
        className="block h-full bg-accent duration-500 motion-safe:transition-[width]"
        style={{ width: `${100 * share}%` }}
      />
    </span>
  );
}
