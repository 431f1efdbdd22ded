import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ShareBar } from "@/cohorts/share-bar";
import { useFormat } from "@/i18n/use-format";

/** `rate` is given for a sum of forms, where it is not simply one count over the other. */
type Counts = { expected: number; answered: number; unverified: number; rate?: number | null };

export const COUNT_COLUMNS = ["expected", "answered", "unverified", "rate"] as const;

function rateOf({ expected, answered, rate }: Counts): number | null {
  return rate ?? (expected > 0 ? Math.min(1, answered / expected) : null);
}

/** A download's cells under `COUNT_COLUMNS`. */
export function countCells(counts: Counts): (number | null)[] {
  const rate = rateOf(counts);
  return [counts.expected, counts.answered, counts.unverified, rate === null ? null : Math.round(1000 * rate) / 10];
}

export function ResponseBar({ counts }: { counts: Counts }): ReactNode {
  const t = useTranslations("campaigns");
  const { percent } = useFormat();
  const { expected, answered, unverified } = counts;
  const rate = rateOf(counts);
  return (
    <div className="min-w-28 tabular-nums sm:min-w-36" data-testid="response" data-answered={answered}>
      {rate === null ? (
        t("answers", { answered: Math.max(answered, unverified) })
      ) : (
        <>
          <p className="flex justify-between gap-3 whitespace-nowrap">
            <span className="font-medium">{percent(rate)}</span>
            <span className="text-muted">{t("ofExpected", { answered, expected })}</span>
          </p>
          <ShareBar share={rate} className="mt-1" />
        </>
      )}
      {unverified > 0 && <p className="mt-1 text-muted text-xs">{t("withoutCode", { count: unverified })}</p>}
    </div>
  );
}
