import { POINTS_PER_LOGIT } from "./exercise-tracer";
import type { Learner } from "./learners";

/** The precision of an item's prior, in log-odds: items of one keyword differ by about 0.9. */
const PRIOR_PRECISION = 1.2;

type Tally = { shortfall: number; information: number };

export type Difficulties = {
  /** In points, for each item. */
  ofItems: Record<string, number>;
  /** As the other learners found each item. Training on these keeps an answer from explaining itself. */
  without(learner: number): (item: string) => number;
};

/** One Newton step from zero on each item's log-odds: how far its answers fell short of `chances`, shrunk. */
export function fitDifficulties(learners: Learner[], chances: Float32Array[]): Difficulties {
  function addUp(learner: number, tallies = new Map<string, Tally>()): Map<string, Tally> {
    for (const [index, { item, score }] of (learners[learner] as Learner).answers.entries()) {
      if (item === undefined) continue;
      const chance = chances[learner]?.[index] as number;
      const tally = tallies.get(item) ?? { shortfall: 0, information: 0 };
      tally.shortfall += chance - score;
      tally.information += chance * (1 - chance);
      tallies.set(item, tally);
    }
    return tallies;
  }
  const all = new Map<string, Tally>();
  for (const learner of learners.keys()) addUp(learner, all);
  const points = (total: Tally, less: Tally = { shortfall: 0, information: 0 }): number =>
    (POINTS_PER_LOGIT * (total.shortfall - less.shortfall)) / (total.information - less.information + PRIOR_PRECISION);
  return {
    ofItems: Object.fromEntries([...all].map(([item, tally]) => [item, Number(points(tally).toFixed(3))])),
    without(learner) {
      const own = addUp(learner);
      return (item) => points(all.get(item) as Tally, own.get(item));
    },
  };
}
