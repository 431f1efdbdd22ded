import { QUIZ_RATER } from "@teachline/domain/assessment";
import type { Day } from "@teachline/domain/calendar";
import type { Evidence, RatingSource, Sitting } from "@teachline/domain/evidence";
import { sumBy } from "@teachline/domain/sum-by";
import { toSittings } from "../scoring/sittings";
import { DAYS_PER_YEAR } from "./drift";
import { OBSERVED_SOURCES } from "./raters";
import { targetsOf, weightedMean } from "./targets";
import { LEANERS, type Leaner, type Leans, type Tracer } from "./tracer";

/** Observers, reviewers and interviewers set the scale. Each later witness is measured against those before it. */
export const WITNESSES = ["observers", ...LEANERS] as const;
export type Witness = (typeof WITNESSES)[number];

export const MIN_LEAN_TEACHERS = 10;
/** Each change of a lean rescores everyone, so it goes in steps. What rounding leaves moves a level by a point at most. */
const STEP_POINTS = 3;
/** A rating's weight as another's counterpart: in a different dimension, and the years apart that halve it. */
const COUNTERPART = { otherDimension: 0.1, halfLifeYears: 0.25 };
/** With more doubt than this, training had too few quizzes to go by. */
const KNOWN_QUIZ_DOUBT = 0.5;

/** One sitting's ratings in one default dimension, less all that the tracer already expects of them. */
type Cell = { witness: Witness; day: Day; group: number; years: number; weight: number; value: number };

export function withoutLeans({ measuredLeans, ...tracer }: Tracer): Tracer {
  return tracer;
}

/** Those whose lean training has not learned. */
export function unknownLeaners({ sources, raterDoubts }: Tracer): Leaner[] {
  return LEANERS.filter((leaner) =>
    leaner === "quiz" ? (raterDoubts?.[QUIZ_RATER] ?? 1) > KNOWN_QUIZ_DOUBT : !sources[leaner].biasMean,
  );
}

/**
 * The tracer with each unknown lean measured on these teachers. One teacher's filter cannot do this: it splits a gap
 * between a lean and a real gain, and when everyone has the same gap, everyone gains.
 */
export function withMeasuredLeans(given: Tracer, teachers: Iterable<readonly Evidence[]>): Tracer {
  const tracer = withoutLeans(given);
  const cells = Array.from(teachers, (evidence) => cellsOf(tracer, evidence));
  const gapsOf = (leaner: Leaner, counts: (day: Day) => boolean): number[] =>
    cells.flatMap((ofTeacher) => gapOf(ofTeacher, leaner, counts) ?? []);
  const campaignDays = daysOfCampaigns(cells);
  const leans: Leans = {};
  for (const leaner of unknownLeaners(tracer)) {
    // Campaigns get leans of their own, so the usual one is that of any other feedback.
    const usual = gapsOf(leaner, (day) => leaner !== "feedback" || !campaignDays.includes(day));
    const lean = clearMean(usual.length >= MIN_LEAN_TEACHERS ? usual : gapsOf(leaner, () => true));
    if (lean === 0) continue;
    leans[leaner] = lean;
    for (const cell of cells.flat()) if (cell.witness === leaner) cell.value -= lean;
  }
  for (const campaignDay of campaignDays) {
    const lean = clearMean(gapsOf("feedback", (day) => day === campaignDay));
    if (lean !== 0) leans.campaigns = { ...leans.campaigns, [campaignDay]: lean };
  }
  return Object.keys(leans).length > 0 ? { ...tracer, measuredLeans: leans } : tracer;
}

/** A campaign's feedback all has one date. It may ask other questions than any before, so no training knows its lean. */
function daysOfCampaigns(cells: Cell[][]): Day[] {
  const teachers = new Map<Day, number>();
  for (const ofTeacher of cells) {
    const days = new Set(ofTeacher.flatMap(({ witness, day }) => (witness === "feedback" ? day : [])));
    for (const day of days) teachers.set(day, (teachers.get(day) ?? 0) + 1);
  }
  return [...teachers].flatMap(([day, count]) => (count >= MIN_LEAN_TEACHERS ? day : [])).sort();
}

function witnessOf({ source, rater }: Sitting): Witness {
  if (!OBSERVED_SOURCES.includes(source)) return source as Leaner;
  return rater === QUIZ_RATER ? "quiz" : "observers";
}

function cellsOf(tracer: Tracer, evidence: readonly Evidence[]): Cell[] {
  const { groups } = targetsOf(tracer);
  const offsets = tracer.keywords.map(({ offset = 0 }) => offset);
  return toSittings(tracer, evidence).flatMap((sitting) => {
    if (sitting.source === "log") return [];
    const years = sitting.dayNumber / DAYS_PER_YEAR;
    const expected =
      (tracer.sources[sitting.source as RatingSource].biasMean ?? 0) + tracer.growth.pointsPerYear * years;
    return groups.flatMap((members, group) => {
      const weight = sumBy(sitting.rows, ({ target }) => weightedMean(target, members));
      const total = sumBy(
        sitting.rows,
        ({ target, value }) => weightedMean(target, members) * (value - weightedMean(target, offsets)),
      );
      return weight > 0
        ? { witness: witnessOf(sitting), day: sitting.day, group, years, weight, value: total / weight - expected }
        : [];
    });
  });
}

/** How far the leaner lies above the earlier witnesses, for one teacher, on the days that count. Null unless both have spoken. */
function gapOf(cells: Cell[], leaner: Leaner, counts: (day: Day) => boolean): number | null {
  const earlier = cells.filter(({ witness }) => WITNESSES.indexOf(witness) < WITNESSES.indexOf(leaner));
  let [total, weight] = [0, 0];
  for (const own of cells.filter(({ witness, day }) => witness === leaner && counts(day))) {
    for (const other of earlier) {
      const nearness = 2 ** (-Math.abs(own.years - other.years) / COUNTERPART.halfLifeYears);
      const pair = own.weight * other.weight * nearness * (own.group === other.group ? 1 : COUNTERPART.otherDimension);
      total += pair * (own.value - other.value);
      weight += pair;
    }
  }
  return weight > 0 ? total / weight : null;
}

/** The mean to the nearest step, or 0 if it lies within two standard errors of that. */
function clearMean(gaps: number[]): number {
  const count = gaps.length;
  if (count < MIN_LEAN_TEACHERS) return 0;
  // Sorted, so that not even rounding depends on the order of the teachers.
  gaps.sort((a, b) => a - b);
  const mean = sumBy(gaps, (gap) => gap) / count;
  const standardError = Math.sqrt(sumBy(gaps, (gap) => (gap - mean) ** 2) / (count - 1) / count);
  return Math.abs(mean) > 2 * standardError ? STEP_POINTS * Math.round(mean / STEP_POINTS) : 0;
}
