import { tReach } from "@teachline/stats/student-t";
import { sittingMean } from "../forecaster/history";
import { type ObservedLevel, observedLevel } from "../forecaster/observed-level";
import type { HeardSitting } from "../scoring/sittings";
import { driftYears } from "../tracer/drift";
import { allowanceFor, OBSERVED_SOURCES, raterDoubt, ratingVariance } from "../tracer/raters";
import { type Target, targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";

/** How often chance alone may flag a dimension, and again any of its keywords. */
const FALSE_ALARMS = 0.05;
/** The noise is taken as known, and with this many degrees of freedom Student's t is the normal distribution. */
const KNOWN_NOISE_DF = 10_000;

/** Two views of one target, each the mean of its ratings as they were given. */
export type Views = { id: string; self: number; observed: number; differ: boolean };

export type Comparison =
  | { state: "no-self" | "no-observation" }
  | {
      state: "compared";
      whole: Views;
      selfDay: string;
      observedSittings: number;
      keywordCount: number;
      keywords: Views[];
    };

type Measure = (sittings: HeardSitting[]) => ObservedLevel | null;
type Sides = { target: Target; measure: Measure; self: HeardSitting; observed: HeardSitting[] };

/** The latest self-assessment of a dimension against its observed sittings. `keywords` holds only those that differ. */
export function compareViews(tracer: Tracer, sittings: HeardSitting[], dimension: Target): Comparison {
  const targets = targetsOf(tracer);
  const index = targets.dimensions.indexOf(dimension);
  const touching = sittings.filter((sitting) => sittingMean(sitting, index).weight > 0);
  const self = touching.findLast(({ source }) => source === "self");
  const observed = touching.filter(({ source }) => OBSERVED_SOURCES.includes(source));
  if (!self) return { state: "no-self" };
  if (observed.length === 0) return { state: "no-observation" };

  const ratedByBoth = self.rows.flatMap(({ target }): Sides[] => {
    const rating = observed.filter(({ rows }) => rows.some((row) => row.target === target));
    if (!dimension.members.includes(target.index) || rating.length === 0) return [];
    return [{ target, measure: (some) => keywordLevel(tracer, some, target), self, observed: rating }];
  });
  const measure: Measure = (some) => observedLevel(tracer, some, index);
  return {
    state: "compared",
    whole: compare(tracer, { target: dimension, measure, self, observed }, FALSE_ALARMS),
    selfDay: self.day,
    observedSittings: observed.length,
    keywordCount: ratedByBoth.length,
    // Bonferroni's bound: of twenty keywords, one would otherwise stand out by luck.
    keywords: ratedByBoth
      .map((sides) => compare(tracer, sides, FALSE_ALARMS / ratedByBoth.length))
      .filter(({ differ }) => differ),
  };
}

/**
 * A gap must outgrow the noise of both sides and the drift between their dates, both as the ratings were given and with
 * known severities allowed for. Only the first is returned, since the two together would publish a rater's severity.
 */
function compare(tracer: Tracer, { target, measure, self, observed }: Sides, falseAlarms: number): Views {
  const own = measure([self]) as ObservedLevel;
  const seen = measure(observed) as ObservedLevel;
  const given = measure(observed.map((sitting) => asGiven(tracer, sitting))) as ObservedLevel;
  const daysApart = observed.reduce((sum, one) => sum + Math.abs(one.dayNumber - self.dayNumber), 0) / observed.length;
  const variance = own.noiseVariance + seen.noiseVariance + target.driftVariance * driftYears(tracer, daysApart);
  const margin = tReach(1 - falseAlarms, KNOWN_NOISE_DF) * Math.sqrt(variance);
  const gaps = [own.observed - seen.observed, own.observed - given.observed];
  const differ = Math.min(...gaps) > margin || Math.max(...gaps) < -margin;
  return { id: target.id, self: own.observed, observed: given.observed, differ };
}

/** Without what `toSittings` adds for the rater and the campaign. */
export function asGiven(tracer: Tracer, sitting: HeardSitting): HeardSitting {
  const allowance = allowanceFor(tracer, sitting);
  return { ...sitting, rows: sitting.rows.map((row) => ({ ...row, value: row.value - allowance })) };
}

/** The mean of sittings that each rate the keyword. Those by one rater share that rater's error. */
function keywordLevel(tracer: Tracer, sittings: HeardSitting[], keyword: Target): ObservedLevel {
  let [total, variance] = [0, 0];
  for (const sitting of sittings) {
    const { value, count } = sitting.rows.find(({ target }) => target === keyword) as HeardSitting["rows"][number];
    const { raterSd } = tracer.sources[sitting.source as keyof Tracer["sources"]];
    const others = sittings.filter((other) => other !== sitting && other.rater && other.rater === sitting.rater);
    total += value;
    variance += ratingVariance(tracer, sitting, keyword, count);
    variance += others.length * (raterSd * raterDoubt(tracer, sitting)) ** 2;
  }
  return { observed: total / sittings.length, noiseVariance: variance / sittings.length ** 2 };
}
