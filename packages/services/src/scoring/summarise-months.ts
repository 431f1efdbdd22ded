import type { Tally } from "@teachline/db/schema/scores";
import { type Day, earlier, monthEnd, monthsBetween } from "@teachline/domain/calendar";
import { type Sitting, SOURCES } from "@teachline/domain/evidence";
import { DIMENSIONS } from "@teachline/domain/frameworks";
import type { Point } from "@teachline/domain/scoring";
import type { Model } from "@teachline/models/model";
import { readLevels } from "@teachline/models/read-scores";
import type { Claim } from "./claim-teachers";

export const EMPTY_TALLY: Tally = { sittings: 0, lastDays: SOURCES.map(() => null) };

/** `sittings` are in time order. */
export function addToTally(tally: Tally, sittings: Sitting[]): Tally {
  return {
    sittings: tally.sittings + sittings.filter((sitting) => sitting.source !== "log").length,
    lastDays: SOURCES.map(
      (source, index) =>
        sittings.findLast((sitting) => sitting.source === source)?.day ?? tally.lastDays[index] ?? null,
    ),
  };
}

export type MonthSummary = Tally & { month: Day; levels: (number | null)[] };
export type Summarised = { teacherId: number; months: MonthSummary[] };

type Month = { month: Day; asOf: Day };

/** The months from the one holding `from`, each with its last day, or today. */
function monthsUpTo(today: Day, from: Day): Month[] {
  return monthsBetween(from, today).map((month) => ({ month, asOf: earlier(monthEnd(month), today) }));
}

type Replayed = Claim & { points: Point[] };

/** For each teacher, a summary of each month from where their replay starts up to today's, less those that are unchanged. */
export function summariseMonths(model: Model, teachers: Replayed[], today: Day): Summarised[] {
  const firstDayOf = ({ unchangedBefore, start, points }: Replayed): Day =>
    unchangedBefore ?? start?.day ?? points[0]?.day ?? today;
  const months = monthsUpTo(today, teachers.map(firstDayOf).reduce(earlier, today));
  return teachers.map((teacher) => {
    const firstDay = firstDayOf(teacher);
    const own = months.filter(({ asOf }) => asOf >= firstDay);
    return { teacherId: teacher.teacherId, months: summarise(model, teacher, own) };
  });
}

function summarise(model: Model, { start, points }: Replayed, months: Month[]): MonthSummary[] {
  const summaries: MonthSummary[] = [];
  let counted = start?.tally ?? EMPTY_TALLY;
  let taken = 0;
  for (const { month, asOf } of months) {
    const first = taken;
    while ((points[taken]?.day ?? "9999") <= asOf) taken++;
    const latest = points[taken - 1] ?? start;
    if (!latest) continue;
    if (taken > first) counted = addToTally(counted, points.slice(first, taken));
    const byId = readLevels(model, latest.reading, asOf);
    const { sittings, lastDays } = counted;
    summaries.push({ month, sittings, lastDays, levels: DIMENSIONS.map(({ id }) => byId[id] ?? null) });
  }
  return summaries;
}
