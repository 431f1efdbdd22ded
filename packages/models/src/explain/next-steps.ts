import { type Day, dayNumber } from "@teachline/domain/calendar";
import type { Sitting } from "@teachline/domain/evidence";
import type { NextStep, Outlook } from "@teachline/domain/explanation";
import { toLevelEstimate } from "../scoring/level-estimate";
import { Projection } from "../scoring/projection";
import type { HeardSitting } from "../scoring/sittings";
import { decodeState, encodeState, type TeacherState } from "../scoring/teacher-state";
import type { Tracing } from "../scoring/tracing";
import type { Target } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";

/** About what a form asks of one dimension. */
const RATINGS_A_SITTING = 5;

type Teacher = { state: TeacherState; sittings: HeardSitting[]; today: Day };

/**
 * Tries one more sitting of each kind on a copy of the teacher. The filter's variance does not depend on the scores,
 * so any score will do, and the result says nothing of private answers.
 */
export async function tryNextSteps(
  tracer: Tracer,
  tracing: Tracing,
  { state, sittings, today }: Teacher,
  dimension: Target,
): Promise<Pick<Outlook, "margin" | "steps">> {
  const day = dayNumber(today);
  const level = new Projection(tracer, state.reading.bytes, day).level(dimension);
  function marginOf({ reading }: TeacherState): number {
    const { low, high } = toLevelEstimate(level, new Projection(tracer, reading.bytes, day).variance(dimension));
    return (high - low) / 2;
  }
  const latest = sittings.findLast(({ source, rater }) => source === "observation" && rater);
  const kinds: ({ step: NextStep } & Omit<Sitting, "day">)[] = [
    { step: "new-observer", source: "observation", rater: "" },
    { step: "self", source: "self", rater: "" },
    { step: "feedback", source: "feedback", rater: "" },
  ];
  if (latest) kinds.push({ step: "same-observer", source: "observation", rater: latest.rater });

  const saved = encodeState(tracer, state);
  const rows = [{ target: dimension, value: 50, count: RATINGS_A_SITTING, mention: 0 }];
  const trials = kinds.map(({ step, source, rater }) => ({
    step,
    state: decodeState(tracer, saved),
    sittings: [{ day: today, dayNumber: day, source, rater, rows }],
  }));
  await tracing.advance(trials);
  const steps = trials.map((trial) => ({ step: trial.step, margin: marginOf(trial.state) }));
  return { margin: marginOf(state), steps: steps.sort((a, b) => a.margin - b.margin) };
}
