import type { Estimate } from "@teachline/domain/scoring";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";

type LevelBarProps = { estimate: Estimate | null; color?: string; className?: string };

/** The scale from 0 to 100, with the level as a tick and its interval as the band around it. */
export function LevelBar({ estimate, color = "var(--color-accent)", className }: LevelBarProps): ReactNode {
  const t = useTranslations("common");
  const format = useFormat();
  const label = estimate
    ? `${format.level(estimate.level)}, ${t("interval", { range: format.interval(estimate) })}`
    : t("notEnoughEvidence");
  return (
    <span role="img" aria-label={label} className={clsx("relative flex h-3 min-w-16 items-center", className)}>
      <span
        className={clsx("w-full", estimate ? "h-1 rounded-full bg-line" : "border-line-strong border-t border-dashed")}
      />
      {estimate && (
        <>
          <span
            className="absolute h-2 rounded-full opacity-35 duration-500 motion-safe:transition-[left,width]"
            style={{ left: `${estimate.low}%`, width: `${estimate.high - estimate.low}%`, background: color }}
          />
          <span
            className="absolute h-3.5 w-[3px] -translate-x-1/2 rounded-full duration-500 motion-safe:transition-[left]"
            style={{ left: `${estimate.level}%`, background: color }}
          />
        </>
      )}
    </span>
  );
}
