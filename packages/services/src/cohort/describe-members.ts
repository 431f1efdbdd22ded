import type { Day } from "@teachline/domain/calendar";
import { SOURCES, type Source } from "@teachline/domain/evidence";
import { quantileSorted } from "simple-statistics";

export const COVERAGE_DAYS = 365;
const BIN_COUNT = 20;

/** A teacher's monthly summaries at the end of the period and a term before; null where they had no evidence. */
export type Member = {
  levels: (number | null)[] | null;
  earlierLevels: (number | null)[] | null;
  lastDays: (Day | null)[] | null;
};

export type Distribution = {
  id: string;
  /** How many teachers have a level. With none, the figures below are null. */
  count: number;
  mean: number | null;
  /** The mean change of the teachers who had a level on both days, so that newcomers cannot pass for growth. */
  change: number | null;
  /** The 10th, 25th, 50th, 75th and 90th percentiles. */
  percentiles: [number, number, number, number, number] | null;
  /** Teachers in each five-point bin from 0 to 100. */
  histogram: number[];
};

export type Description = {
  teachers: number;
  dimensions: Distribution[];
  /** Teachers with evidence in the year up to the period's end: from each source, and (`rated`) from any but logs. */
  coverage: Record<Source | "rated", number>;
};

export function coverageAfter(members: Member[], since: Day): Description["coverage"] {
  return coverageOf(members, ({ lastDays }, source) => (lastDays?.[source] ?? "") > since);
}

/** `source` is a place in `SOURCES`. */
export function coverageOf<Teacher>(
  teachers: Teacher[],
  hasRecent: (teacher: Teacher, source: number) => boolean,
): Description["coverage"] {
  const counts = SOURCES.map(() => 0);
  let rated = 0;
  for (const teacher of teachers) {
    let isRated = false;
    for (let source = 0; source < SOURCES.length; source++) {
      if (!hasRecent(teacher, source)) continue;
      counts[source] = (counts[source] ?? 0) + 1;
      isRated ||= SOURCES[source] !== "log";
    }
    if (isRated) rated++;
  }
  return {
    ...Object.fromEntries(SOURCES.map((source, index) => [source, counts[index]])),
    rated,
  } as Description["coverage"];
}

/** Of each teacher's level now and before, with NaN for none. */
export function distributionOf(levels: Float64Array, earlierLevels: Float64Array): Omit<Distribution, "id"> {
  const histogram = new Array<number>(BIN_COUNT).fill(0);
  let [count, sum, changeCount, changeSum] = [0, 0, 0, 0];
  for (let teacher = 0; teacher < levels.length; teacher++) {
    const level = levels[teacher] as number;
    if (Number.isNaN(level)) continue;
    count++;
    sum += level;
    const bin = Math.min(BIN_COUNT - 1, Math.floor((level * BIN_COUNT) / 100));
    histogram[bin] = (histogram[bin] ?? 0) + 1;
    const change = level - (earlierLevels[teacher] as number);
    if (Number.isNaN(change)) continue;
    changeCount++;
    changeSum += change;
  }
  // NaN sorts last.
  const sorted = levels.toSorted().subarray(0, count) as unknown as number[];
  const at = (share: number): number => quantileSorted(sorted, share);
  return {
    count,
    mean: count > 0 ? sum / count : null,
    change: changeCount > 0 ? changeSum / changeCount : null,
    percentiles: count > 0 ? [at(0.1), at(0.25), at(0.5), at(0.75), at(0.9)] : null,
    histogram,
  };
}
