import type { RatingSource } from "@teachline/domain/evidence";
import type { HeardSitting } from "../../scoring/sittings";
import { DAYS_PER_YEAR } from "../drift";
import { OBSERVED_SOURCES } from "../raters";
import type { Tracer } from "../tracer";

/** The numbers of one rating in a cell. `weight` is one over its variance by the defaults. */
export const FIELD = { rater: 0, target: 1, years: 2, value: 3, weight: 4 } as const;
export const FIELD_COUNT = 5;

/** One teacher's ratings in one dimension by two or more named observers, packed so that everyone's fit in memory. */
export type Cell = { dimension: string; rows: Float32Array };

/** Raters are numbered in the order in which they are met. */
export type Comparisons = { raters: Map<string, number>; cells: Cell[] };

export function addComparisons(tracer: Tracer, { raters, cells }: Comparisons, sittings: HeardSitting[]): void {
  const byDimension = new Map<string, number[]>();
  for (const { source, rater, dayNumber, rows } of sittings) {
    if (rater === "" || !OBSERVED_SOURCES.includes(source)) continue;
    if (!raters.has(rater)) raters.set(rater, raters.size);
    const { itemSd, sittingSd } = tracer.sources[source as RatingSource];
    const years = (dayNumber - (sittings[0]?.dayNumber as number)) / DAYS_PER_YEAR;
    for (const { target, value, count } of rows) {
      const dimension = tracer.keywords[target.index]?.dimension ?? target.id;
      const numbers = byDimension.get(dimension) ?? [];
      byDimension.set(dimension, numbers);
      // The rows of a sitting share its error, so together they weigh no more than that allows.
      const weight = 1 / (itemSd ** 2 / count + rows.length * sittingSd ** 2);
      numbers.push(raters.get(rater) as number, target.index, years, value, weight);
    }
  }
  for (const [dimension, numbers] of byDimension) {
    const compares = numbers.some((number, at) => at % FIELD_COUNT === FIELD.rater && number !== numbers[FIELD.rater]);
    if (compares) cells.push({ dimension, rows: Float32Array.from(numbers) });
  }
}
