import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { CARD_SURFACE } from "@/ui/card";
import { Swatch } from "@/ui/swatch";
import { Change } from "./change";
import { LevelBar } from "./level-bar";
import { MovingNumber } from "./moving-number";

type HeadlineProps = {
  label: string;
  /** Null reads "not enough evidence". */
  value: number | null;
  /** For a figure that is not a level. */
  format?: (value: number) => string;
  color?: string;
  /** Stands beside the figure. */
  badge?: ReactNode;
  /** The 80% interval. */
  interval?: { low: number; high: number } | null;
  /** Points since last term. */
  change?: number | null;
  testId?: string;
  /** Small print at the foot. */
  children?: ReactNode;
};

export function Headline(props: HeadlineProps): ReactNode {
  const { label, value, format, color, badge, interval, change, testId, children } = props;
  const t = useTranslations("common");
  const formats = useFormat();
  return (
    <div className={clsx(CARD_SURFACE, "flex flex-col gap-2.5")}>
      <h2 className="flex items-baseline gap-2 font-medium">
        {color && <Swatch color={color} />}
        {label}
      </h2>
      {value === null ? (
        <p className="flex min-h-10 items-center text-lg text-muted" data-testid={testId}>
          {t("notEnoughEvidence")}
        </p>
      ) : (
        <div className="flex flex-wrap items-center gap-x-2.5">
          <MovingNumber
            value={value}
            format={format}
            testId={testId}
            className="font-semibold text-4xl tabular-nums tracking-tight"
          />
          {badge}
          {typeof change === "number" && (
            <p className="ml-auto flex flex-col items-end">
              <Change points={change} />
              <span className="text-muted text-xs">{t("sinceLastTerm")}</span>
            </p>
          )}
        </div>
      )}
      {value !== null && interval && (
        <div>
          <LevelBar estimate={{ ...interval, level: value }} color={color} />
          <p className="mt-1 text-muted text-xs tabular-nums">{t("interval", { range: formats.interval(interval) })}</p>
        </div>
      )}
      {children && <div className="mt-auto text-muted text-xs">{children}</div>}
    </div>
  );
}

/** Lays headline figures out in rows of up to three. The last two of five share their row between them. */
export function Headlines({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-3 sm:grid-cols-2 sm:gap-4 wide:grid-cols-6 wide:*:col-span-2 wide:[&:has(>:nth-child(5):last-child)>:nth-child(n+4)]:col-span-3">
      {children}
    </div>
  );
}
