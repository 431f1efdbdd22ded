import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { MovingNumber } from "@/levels/moving-number";
import { type Mark, type MarkedKeyword, MOVED_POINTS } from "./marks";

// Fill, outline and shape differ as well as hue, so that the marks read without colour.
const LOOKS: Record<Mark, string> = {
  strong: "rounded-full border-accent bg-accent text-on-accent",
  typical: "rounded-full border-accent/25 bg-accent-soft text-accent",
  weak: "rounded-[28%] border-warning/70 bg-warning-soft text-warning",
  inferred: "rounded-full border-line-strong border-dashed bg-surface text-muted",
  unknown: "rounded-full border-transparent bg-sunken text-muted",
  leap: "rounded-full border-positive bg-positive text-surface",
  rise: "rounded-full border-positive/40 bg-positive-soft text-positive",
  steady: "rounded-full border-line-strong/70 bg-surface text-muted",
  fall: "rounded-[28%] border-negative/70 bg-negative-soft text-negative",
  new: "rounded-full border-accent border-dashed bg-surface text-accent",
};

/** A keyword's level, or its change, on its mark. */
export function Disc({ keyword, className }: { keyword: MarkedKeyword; className?: string }): ReactNode {
  const format = useFormat();
  const { mark, estimate, change } = keyword;
  return (
    <span
      className={clsx(
        "grid size-9 shrink-0 place-items-center border-[1.5px] font-semibold tabular-nums transition-colors duration-500",
        change === null ? "text-[13px]" : "text-[11px] tracking-tighter",
        LOOKS[mark],
        className,
      )}
    >
      {!estimate && (
        <span aria-hidden="true" className="font-normal">
          ?
        </span>
      )}
      {estimate && (change === null ? <MovingNumber value={estimate.level} /> : format.change(change))}
    </span>
  );
}

export function useMarkName(): (mark: Mark) => string {
  const t = useTranslations("trajectory.keywords.marks");
  return (mark) => t(mark, { moved: MOVED_POINTS });
}

export function MarkLegend({ marks, keywords }: { marks: readonly Mark[]; keywords: MarkedKeyword[] }): ReactNode {
  const markName = useMarkName();
  return (
    <ul className="flex flex-wrap gap-x-5 gap-y-1.5 text-muted text-xs">
      {marks.map((mark) => (
        <li key={mark} className="flex items-center gap-1.5">
          <span className={clsx("size-3.5 shrink-0 border-[1.5px]", LOOKS[mark])} />
          {markName(mark)}
          <span className="font-semibold text-ink tabular-nums">
            {keywords.filter((keyword) => keyword.mark === mark).length}
          </span>
        </li>
      ))}
    </ul>
  );
}
