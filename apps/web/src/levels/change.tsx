import clsx from "clsx";
import { ArrowDownRight, ArrowRight, ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { isFlat } from "./movement";

/** A rise or fall in points. The sign and the arrow carry it, so colour is never needed. */
export function Change({ points, className }: { points: number; className?: string }): ReactNode {
  const format = useFormat();
  const flat = isFlat(points);
  const Arrow = flat ? ArrowRight : points > 0 ? ArrowUpRight : ArrowDownRight;
  const colour = flat ? "text-muted" : points > 0 ? "text-positive" : "text-negative";
  return (
    <span
      className={clsx("inline-flex items-center gap-0.5 whitespace-nowrap font-medium tabular-nums", colour, className)}
    >
      <Arrow className="size-3.5" />
      {format.change(points)}
    </span>
  );
}
