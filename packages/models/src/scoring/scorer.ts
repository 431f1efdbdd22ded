import { addDays } from "@teachline/domain/calendar";
import type { Device } from "@teachline/domain/inference-protocol";
import type { Point, ScoringJob, ScoringResult } from "@teachline/domain/scoring";
import { createForecasting } from "../forecaster/forecasting";
import type { Model } from "../model";
import type { Tracer } from "../tracer/tracer";
import { toSittings } from "./sittings";
import { decodeState, encodeState, initialState, type TeacherState } from "./teacher-state";
import { createTracing, type Listener } from "./tracing";

export type Scorer = {
  /** One result for each job, in order. */
  score(jobs: ScoringJob[]): Promise<ScoringResult[]>;
  release(): Promise<void>;
};

export async function createScorer(
  { tracer, forecaster }: Model,
  device: Device,
  forecasterDevice = device,
): Promise<Scorer> {
  const tracing = await createTracing(tracer, device);
  const forecasting = forecaster && (await createForecasting(tracer, forecaster, forecasterDevice));

  return {
    async score(jobs) {
      const teachers = jobs.map((job) => splitAtCheckpoint(tracer, job));
      const points = new Map<TeacherState, Point[]>(teachers.map(({ state }) => [state, []]));
      const forecasts = forecasting?.queue();
      const listener: Listener = {
        afterSitting(state, { day, source, rater }) {
          const reading = state.reading.bytes.slice();
          points.get(state)?.push({ day, source, rater, reading });
          forecasts?.add(state, reading);
        },
        afterBatch: async () => forecasts?.flush(),
      };

      await tracing.advance(
        teachers.map(({ state, earlier }) => ({ state, sittings: earlier })),
        listener,
      );
      const checkpoints = teachers.map(({ state, day }) => (day ? { day, state: encodeState(tracer, state) } : null));
      await tracing.advance(
        teachers.map(({ state, later }) => ({ state, sittings: later })),
        listener,
      );
      return teachers.map(({ state }, index) => ({
        points: points.get(state) as Point[],
        checkpoint: checkpoints[index] ?? null,
      }));
    },
    async release() {
      await Promise.all([tracing.release(), forecasting?.release()]);
    },
  };
}

/** Splits where the new checkpoint is taken. `day` is null when there will be none. */
function splitAtCheckpoint(tracer: Tracer, { checkpoint, evidence, keepCheckpoint, settledBefore = "" }: ScoringJob) {
  const sittings = toSittings(tracer, evidence);
  const [first, last] = [sittings[0]?.day, sittings.at(-1)?.day];
  if (checkpoint && first && first < checkpoint.day) {
    throw new Error(`Evidence of ${first} is older than the checkpoint of ${checkpoint.day}: score from the start.`);
  }
  const furthest = last && last < settledBefore ? addDays(last, 1) : last;
  const day = furthest && !keepCheckpoint && furthest !== (checkpoint?.day ?? first) ? furthest : null;
  return {
    day,
    state: checkpoint ? decodeState(tracer, checkpoint.state) : initialState(tracer),
    earlier: sittings.filter((sitting) => !day || sitting.day < day),
    later: sittings.filter((sitting) => day && sitting.day >= day),
  };
}
