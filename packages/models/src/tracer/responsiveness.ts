import { addDays } from "@teachline/domain/calendar";
import type { Evidence } from "@teachline/domain/evidence";
import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { seededRandom } from "@teachline/stats/random";
import { toSittings } from "../scoring/sittings";
import { initialState, type TeacherState } from "../scoring/teacher-state";
import { createTracing } from "../scoring/tracing";
import { mean } from "../training/backtest";
import { type Target, targetsOf } from "./targets";
import type { Tracer } from "./tracer";

/** The two pull against each other: a tracer that trusts each new rating more is quicker, and less steady. */
export type Responsiveness = {
  /** Days until half of a real gain of 10 points shows in the level, or null if three years are not enough. */
  adaptabilityDays: number | null;
  /** The root mean square change, in points, that one observation makes to the level of a teacher who does not change. */
  stabilityPoints: number;
};

/** Every tracer meets the same made-up teachers: observed each quarter by an unnamed rater, on three items a dimension. */
const PROBE = { start: "2020-01-01", gapDays: 91, items: 3, level: 50, gain: 10, settling: 8, following: 12 };
const NOISE = { teachers: 60, sittingSd: 10, itemSd: 12 };

export async function measureResponsiveness(tracer: Tracer): Promise<Responsiveness> {
  const random = seededRandom(1);
  const dimensions = DEFAULT_FRAMEWORK.dimensions.map(({ id }) => targetsOf(tracer).byId.get(id) as Target);
  const history = (gain: number, noise: number): Evidence[] =>
    Array.from({ length: PROBE.settling + PROBE.following }, (_, visit) => {
      const day = addDays(PROBE.start, visit * PROBE.gapDays);
      const seen = random.normal(PROBE.level + (visit < PROBE.settling ? 0 : gain), noise * NOISE.sittingSd);
      return dimensions.flatMap(({ id }) =>
        Array.from({ length: PROBE.items }, (): Evidence => {
          return {
            day,
            source: "observation",
            rater: "",
            target: id,
            value: random.normal(seen, noise * NOISE.itemSd),
          };
        }),
      );
    }).flat();
  const histories = [
    history(0, 0),
    history(PROBE.gain, 0),
    ...Array.from({ length: NOISE.teachers }, () => history(0, 1)),
  ];

  const walks = histories.map((evidence) => ({ state: initialState(tracer), sittings: toSittings(tracer, evidence) }));
  // For each teacher, [visits][dimensions].
  const levels = new Map<TeacherState, number[][]>(walks.map(({ state }) => [state, []]));
  const tracing = await createTracing(tracer, "cpu");
  await tracing
    .advance(walks, {
      afterSitting: (state) => void levels.get(state)?.push(dimensions.map((one) => state.reading.level(one))),
      afterBatch: async () => {},
    })
    .finally(tracing.release);

  const [unchanged = [], changed = [], ...steady] = [...levels.values()].map((visits) =>
    visits.slice(PROBE.settling - 1),
  );
  const shares = changed.map((visit, index) => (mean(visit) - mean(unchanged[index] ?? [])) / PROBE.gain);
  const steps = steady.flatMap((visits) =>
    visits.slice(1).flatMap((visit, index) => visit.map((level, at) => level - (visits[index]?.[at] as number))),
  );
  return { adaptabilityDays: daysToHalf(shares), stabilityPoints: Math.sqrt(mean(steps.map((step) => step ** 2))) };
}

/** The gain comes just after the first of these visits. Between visits the share is read off a straight line. */
function daysToHalf(shares: number[]): number | null {
  const visit = shares.findIndex((share) => share >= 0.5);
  if (visit < 0) return null;
  const [before, after] = shares.slice(visit - 1) as [number, number];
  return Math.round(PROBE.gapDays * (visit - 1 + (0.5 - before) / (after - before)));
}
