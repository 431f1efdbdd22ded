import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import type { Distribution } from "../overview";

/** Percentiles of fewer teachers than this describe the people and not a spread. */
export const MIN_SPREAD_COUNT = 5;

type SpreadBarProps = { distribution: Pick<Distribution, "id" | "count" | "percentiles">; className?: string };

const MOVING = "absolute duration-500 motion-safe:transition-[left,width]";

/** The scale from 0 to 100, with a line over the middle 80% of teachers, a box over the middle half and the median. */
export function SpreadBar({ distribution, className }: SpreadBarProps): ReactNode {
  const t = useTranslations("cohorts.distribution");
  const format = useFormat();
  if (!distribution.percentiles) return null;
  const [p10, p25, median, p75, p90] = distribution.percentiles;
  const spread = distribution.count >= MIN_SPREAD_COUNT;
  const background = dimensionColor(distribution.id);
  const span = (low: number, high: number): CSSProperties => ({ left: `${low}%`, width: `${high - low}%`, background });
  const label = spread
    ? t("spread", {
        median: format.level(median),
        half: format.interval({ low: p25, high: p75 }),
        most: format.interval({ low: p10, high: p90 }),
      })
    : `${t("median")} ${format.level(median)}`;
  return (
    <span role="img" aria-label={label} title={label} className={clsx("relative flex h-3 items-center", className)}>
      <span className="h-px w-full bg-line" />
      {spread && <span className={clsx(MOVING, "h-0.5 rounded-full")} style={span(p10, p90)} />}
      {spread && <span className={clsx(MOVING, "h-2.5 rounded-xs")} style={span(p25, p75)} />}
      <span
        className={clsx(MOVING, "h-4 w-1 -translate-x-1/2 border-surface border-x bg-ink")}
        style={{ left: `${median}%` }}
      />
    </span>
  );
}
