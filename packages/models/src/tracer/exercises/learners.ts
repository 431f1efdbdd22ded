import type { HeardSitting } from "../../scoring/sittings";
import { type Target, targetsOf } from "../targets";
import type { Tracer } from "../tracer";

/** One answer, with its score from 0 (wrong) to 1 (right). */
export type Answer = { learner: string; keyword: string; score: number; item?: string };

/** One learner's answers in time order, and the position of each among the file's. */
export type Learner = { answers: Answer[]; positions: number[] };

/** Stands for every keyword that the training file lacks, or has too many others to keep. */
export const OTHER_KEYWORD = "";

export function byLearner(answers: readonly Answer[]): Learner[] {
  const learners = new Map<string, Learner>();
  for (const [position, answer] of answers.entries()) {
    const learner = learners.get(answer.learner) ?? { answers: [], positions: [] };
    learners.set(answer.learner, learner);
    learner.answers.push(answer);
    learner.positions.push(position);
  }
  return [...learners.values()];
}

/** The file has an order but no dates, so each answer is a sitting on a day of its own. */
export function asSittings(
  tracer: Tracer,
  { answers }: Learner,
  difficultyOf?: (item: string) => number,
): HeardSitting[] {
  const { byId } = targetsOf(tracer);
  return answers.map(({ keyword, score, item }, dayNumber) => {
    const target = (byId.get(keyword) ?? byId.get(OTHER_KEYWORD)) as Target;
    const difficulty = item === undefined ? 0 : difficultyOf?.(item);
    const rows = [{ target, value: 100 * score, count: 1, mention: 0, difficulty }];
    return { day: "", dayNumber, source: "assessment", rater: "", rows };
  });
}
