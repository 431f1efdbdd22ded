import clsx from "clsx";
import { useFormatter } from "next-intl";
import type { ReactNode } from "react";
import { Change } from "@/levels/change";
import { roundParts } from "./round-parts";

type Line = { label: ReactNode; hint?: ReactNode };
export type Step = Line & { id: string; points: number };

/** A bar is full at this many points or at the largest step, so that a trifle never looks large. */
const FULL_BAR_POINTS = 2;

function Row({ label, hint, id, children }: Line & { id: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center gap-3 border-t py-2 first:border-t-0" data-testid={`ledger-${id}`}>
      <div className="wrap-break-word min-w-0 grow">
        {label}
        {hint && <p className="text-muted text-xs">{hint}</p>}
      </div>
      {children}
    </li>
  );
}

function Bar({ share }: { share: number }): ReactNode {
  return (
    <span aria-hidden className="relative h-4 w-14 shrink-0 sm:w-24">
      <span
        className={clsx(
          "absolute inset-y-1",
          share > 0 ? "left-1/2 rounded-r-sm bg-positive" : "right-1/2 rounded-l-sm bg-negative",
        )}
        style={{ width: `${50 * Math.abs(share)}%` }}
      />
      <span className="absolute inset-y-0 left-1/2 w-px bg-line-strong" />
    </span>
  );
}

/** A level, the steps from it, and the level that they lead to. The figures add up as shown. */
export function Ledger({
  start,
  steps,
  end,
}: {
  start: Line & { level: number };
  steps: Step[];
  end: Line;
}): ReactNode {
  const formatter = useFormatter();
  const rounded = roundParts(
    start.level,
    steps.map(({ points }) => points),
  );
  const full = Math.max(FULL_BAR_POINTS, ...rounded.steps.map(Math.abs));
  const level = (value: number): ReactNode => (
    <span className="font-semibold tabular-nums">
      {formatter.number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}
    </span>
  );
  return (
    <ol>
      <Row id="start" label={start.label} hint={start.hint}>
        {level(rounded.from)}
      </Row>
      {steps.map(({ id, label, hint }, index) => {
        const points = rounded.steps[index] ?? 0;
        return (
          <Row key={id} id={id} label={label} hint={hint}>
            <Bar share={points / full} />
            <Change points={points} className="w-14 shrink-0 justify-end" />
          </Row>
        );
      })}
      <Row id="end" label={<span className="font-medium">{end.label}</span>}>
        {level(rounded.to)}
      </Row>
    </ol>
  );
}
