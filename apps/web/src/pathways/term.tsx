import type { ReactNode } from "react";

/** Plain words, with the method's own term after them. */
export function Term({ children, known }: { children: ReactNode; known: string }): ReactNode {
  return (
    <>
      {children} <span className="font-normal text-muted text-xs">{known}</span>
    </>
  );
}

/** The same for a narrow place, one above the other. */
export function StackedTerm({ children, known }: { children: ReactNode; known: string }): ReactNode {
  return (
    <>
      <span className="block text-ink">{children}</span>
      <span className="block font-normal text-muted text-xs">{known}</span>
    </>
  );
}
