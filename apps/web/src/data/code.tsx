import type { ReactNode } from "react";

/** Something to be typed exactly so: a column's heading, or a command. */
export function Code({ children }: { children: ReactNode }): ReactNode {
  return <code className="whitespace-nowrap rounded bg-sunken px-1 py-0.5 text-ink text-xs">{children}</code>;
}
