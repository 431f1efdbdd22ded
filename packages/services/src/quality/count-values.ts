import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import type { Source } from "@teachline/domain/evidence";
import { sumBy } from "@teachline/domain/sum-by";
import { type Fences, fencesOfCounts } from "@teachline/stats/preprocessing";
import { sql } from "drizzle-orm";

export type ValueCount = { source: Source; value: number; count: number };

/** Null fences mean that the quartiles are equal, so that nothing can be told to be an outlier. */
export type Outliers = { count: number; fences: Fences | null };

/** How often each value stands in each source, in rising order. One pass over the evidence. */
export function countValues(db: Database): Promise<ValueCount[]> {
  return select<ValueCount>(
    db,
    sql`select source, value, count(*)::float8 as count from evidence where voided_at is null group by 1, 2 order by 1, 2`,
  );
}

/** Equation 2, on one source's values. */
export function flagOutliers(values: ValueCount[]): Outliers {
  const fences = fencesOfCounts(values);
  const outside = values.filter(({ value }) => value < fences.low || value > fences.high);
  return {
    count: sumBy(outside, ({ count }) => count),
    fences: Number.isFinite(fences.low) ? fences : null,
  };
}
