import { addDays, type Day, dayNumber } from "@teachline/domain/calendar";
import type { Evidence } from "@teachline/domain/evidence";
import { type Term, termBefore, termMiddle } from "@teachline/domain/terms";
import { Projection } from "../scoring/projection";
import { toSittings } from "../scoring/sittings";
import { initialState } from "../scoring/teacher-state";
import type { Tracing } from "../scoring/tracing";
import { targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import { type Baselines, baselinesFor, type ObservedTerm, observedTerms } from "../training/baselines";
import { createFeatureWriter, FEATURE_NAMES } from "./features";
import { type ObservedLevel, observedLevel } from "./observed-level";

/** What could be known of one teacher's dimension on a day in one term, and what was then observed in the next. */
export type Example = ObservedLevel & {
  /** The term that was observed. */
  term: Term;
  /** Whether the day was the last before that term. Otherwise it was the middle of the term before. */
  onEve: boolean;
  features: Float32Array;
  /** The tracer's level and its variance on that day, and the variance projected to the middle of the term. */
  level: number;
  varianceThen: number;
  varianceAhead: number;
  /** Worked out only on the eve, which is where a term is tested. */
  baselines: Baselines | null;
};

/**
 * Each teacher's examples, in order of time. The tracer stops on each day in question, so no feature can see past it.
 * Pages show a forecast all through a term, which is why the network also learns from its middle.
 */
export async function buildExamples(
  tracer: Tracer,
  tracing: Tracing,
  teachers: readonly Evidence[][],
  termStartMonths: readonly number[],
): Promise<Example[][]> {
  const { dimensions } = targetsOf(tracer);
  const writeFeatures = createFeatureWriter(tracer, termStartMonths);
  const walkers = teachers.map((evidence) => {
    const ahead = toSittings(tracer, evidence);
    const terms = observedTerms(ahead, termStartMonths);
    return {
      state: initialState(tracer),
      ahead,
      terms,
      stops: stopsOf(terms, termStartMonths),
      examples: [] as Example[],
    };
  });

  for (let round = 0; walkers.some(({ stops }) => round < stops.length); round++) {
    const due = walkers.flatMap((walker) => {
      const stop = walker.stops[round];
      if (!stop) return [];
      const passed = walker.ahead.findIndex(({ day }) => day > stop.day);
      return [{ ...walker, stop, sittings: walker.ahead.splice(0, passed) }];
    });
    await tracing.advance(due);
    for (const { state, stop, terms, examples } of due) {
      const width = FEATURE_NAMES.length;
      const features = new Float32Array(dimensions.length * width);
      writeFeatures(state, features, 0);
      const then = new Projection(tracer, state.reading.bytes, dayNumber(stop.day));
      const middle = dayNumber(termMiddle(stop.term));
      for (const [index, dimension] of dimensions.entries()) {
        const outcome = observedLevel(tracer, stop.observed, index);
        if (!outcome || !state.reading.isRated(dimension)) continue;
        examples.push({
          term: stop.term,
          onEve: stop.onEve,
          features: features.subarray(index * width, (index + 1) * width),
          level: then.level(dimension),
          varianceThen: then.variance(dimension),
          varianceAhead: then.variance(dimension, middle),
          baselines: stop.onEve ? baselinesFor(terms, index, stop.term) : null,
          ...outcome,
        });
      }
    }
  }
  return walkers.map(({ examples }) => examples);
}

type Stop = ObservedTerm & { day: Day; onEve: boolean };

function stopsOf(terms: ObservedTerm[], termStartMonths: readonly number[]): Stop[] {
  return terms.flatMap((outcome) => [
    { ...outcome, day: termMiddle(termBefore(outcome.term.start, termStartMonths)), onEve: false },
    { ...outcome, day: addDays(outcome.term.start, -1), onEve: true },
  ]);
}
