import type { ReactNode } from "react";

export function Swatch({ color }: { color: string }): ReactNode {
  return <span className="inline-block size-2.5 shrink-0 rounded-full" style={{ background: color }} />;
}
