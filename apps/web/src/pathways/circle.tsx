import type { ReactNode } from "react";

type CircleProps = { present: boolean; large: boolean; label: string };

/** Filled for present and crossed for absent. It is drawn, since fonts give these signs unequal sizes. */
export function Circle({ present, large, label }: CircleProps): ReactNode {
  const radius = large ? 10 : 5;
  const [near, far] = [12 - radius * Math.SQRT1_2, 12 + radius * Math.SQRT1_2];
  return (
    <svg
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      className="inline-block size-6 shrink-0 stroke-current text-ink"
      strokeWidth={large ? 1.5 : 1.2}
    >
      <circle cx={12} cy={12} r={radius} className={present ? "fill-current" : "fill-none"} />
      {!present && <path d={`M${near} ${near}L${far} ${far}M${near} ${far}L${far} ${near}`} />}
    </svg>
  );
}
