import { addDays, type Day } from "@teachline/domain/calendar";
import type { Evidence, Sitting } from "@teachline/domain/evidence";
import type { Device } from "@teachline/domain/inference-protocol";
import type { Estimate } from "@teachline/domain/scoring";
import { Projection, toEstimate } from "../scoring/projection";
import { type HeardSitting, hasRatings, toSittings } from "../scoring/sittings";
import { initialState } from "../scoring/teacher-state";
import { createTracing } from "../scoring/tracing";
import { growthYears } from "./drift";
import { OBSERVED_SOURCES, ratingVariance, severityOf } from "./raters";
import type { Tracer } from "./tracer";
import type { Teachers } from "./training/collect-histories";

/** One observed rating of the held-out period. Any two tracers with the same keywords give the same rows in the same order. */
export type BacktestRow = Sitting & {
  /** The teacher's position among those given, from 0. */
  teacher: number;
  target: string;
  /** As it was given, with no severity allowed for. */
  observed: number;
  /** What this rater was expected to give, with an 80% interval for the rating itself. */
  predicted: Estimate;
};

export type BacktestPeriod = { from: Day; to: Day; device?: Device; signal?: AbortSignal };

const TEACHERS_AT_ONCE = 128;

/**
 * Predicts each observed rating from `from` to `to` by the evidence dated before `from`, through the code that serves.
 * A teacher with no rating before then has no level, and so no rows.
 */
export async function backtestTracer(
  tracer: Tracer,
  teachers: Teachers,
  { from, to, device = "cpu", signal }: BacktestPeriod,
): Promise<BacktestRow[]> {
  const tracing = await createTracing(tracer, device);
  const within = (evidence: readonly Evidence[], first: Day, last: Day): HeardSitting[] =>
    toSittings(
      tracer,
      evidence.filter(({ day }) => first <= day && day <= last),
    );
  const rows: BacktestRow[] = [];
  const waiting: { teacher: number; sittings: HeardSitting[]; heldOut: HeardSitting[] }[] = [];

  async function predictWaiting(): Promise<void> {
    const walks = waiting.splice(0).map((walk) => ({ ...walk, state: initialState(tracer) }));
    await tracing.advance(walks);
    for (const { teacher, state, heldOut } of walks) {
      for (const sitting of heldOut) {
        const { day, source, rater, dayNumber } = sitting;
        const then = new Projection(tracer, state.reading.bytes, dayNumber);
        const growth = tracer.growth.pointsPerYear * growthYears(tracer, dayNumber - then.reading.ratedDay);
        const severity = severityOf(tracer, sitting);
        for (const { target, value, count } of sitting.rows) {
          const variance = then.variance(target) + ratingVariance(tracer, sitting, target, count);
          const predicted = toEstimate(then.level(target) + growth - severity, variance);
          // Rounded, so that taking the severity off again leaves the rating exactly as it was.
          const observed = Math.round(1e6 * (value - severity)) / 1e6 || 0;
          rows.push({ teacher, day, source, rater, target: target.id, observed, predicted });
        }
      }
    }
  }

  try {
    const eve = addDays(from, -1);
    let count = 0;
    for await (const evidence of teachers) {
      signal?.throwIfAborted();
      const teacher = count++;
      const heldOut = within(evidence, from, to).filter(({ source }) => OBSERVED_SOURCES.includes(source));
      const sittings = heldOut.length > 0 ? within(evidence, "", eve) : [];
      if (!sittings.some(hasRatings)) continue;
      if (waiting.push({ teacher, sittings, heldOut }) === TEACHERS_AT_ONCE) await predictWaiting();
    }
    await predictWaiting();
  } finally {
    await tracing.release();
  }
  return rows;
}
