import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { evaluateTracer, predictScores } from "./evaluate-tracer";
import { answerMetrics } from "./exercises/answer-metrics";
import { asSittings, byLearner } from "./exercises/learners";
import { readOutChances, trainReadOut } from "./exercises/read-out";
import { offScale, onScale, scoreScaleOf } from "./exercises/score-scale";
import { trackRecord } from "./exercises/track-record";

const random = seededRandom(3);
const difficulties = Array.from({ length: 12 }, () => random.normal());

/** Learners take turns, so that no one's rows are together. */
function answers(name, learners, length = 12) {
  const abilities = Array.from({ length: learners }, () => random.normal(0, 1.5));
  return Array.from({ length: learners * length }, (_, row) => {
    const [learner, item] = [row % learners, random.integer(12)];
    const chance = 1 / (1 + Math.exp(difficulties[item] - abilities[learner]));
    const score = random.uniform() < chance ? "yes" : "no";
    return { learner: `${name}${learner}`, keyword: `k${item % 3}`, item: `i${item}`, score, chance };
  });
}
const files = { train: answers("a", 200), test: answers("b", 100) };

const result = await evaluateTracer(files, { seed: 1 });

test("it ranks answers nearly as well as their true chances do, and learns which items are hard", () => {
  const scores = files.test.map(({ score }) => Number(score === "yes"));
  const best = answerMetrics(
    scores,
    files.test.map(({ chance }) => chance),
  ).auc;
  expect(result.metrics.auc).toBeGreaterThan(best - 0.08);
  expect(result.metrics.auc).toBeLessThan(best);
  const ofKeyword = [0, 3, 6, 9].sort((a, b) => difficulties[a] - difficulties[b]);
  expect(result.model.difficulties[`i${ofKeyword[3]}`]).toBeGreaterThan(result.model.difficulties[`i${ofKeyword[0]}`]);
});

test("a prediction rests on that learner's earlier answers alone, however long the history", async () => {
  const long = answers("c", 2, 130);
  const model = JSON.parse(JSON.stringify(result.model));
  const before = await predictScores(model, long);
  // Row 198 is the first learner's hundredth answer, which ends a run of the graph.
  const flipped = long.with(198, { ...long[198], score: long[198].score === "yes" ? "no" : "yes" });
  const moved = (await predictScores(model, flipped)).flatMap((chance, row) => (chance === before[row] ? [] : row));
  expect(moved[0]).toBe(200);
  expect(moved.every((row) => row % 2 === 0)).toBe(true);
});

test("a keyword and an item that training never saw still get a prediction that follows the learner", async () => {
  const rows = new Array(6).fill({ learner: "z", keyword: "new", item: "constructor", score: "yes" });
  const chances = await predictScores(result.model, rows);
  expect(chances[5]).toBeGreaterThan(chances[0] + 0.1);
});

test("the read-out learns a pattern that a level cannot hold: answers that alternate", async () => {
  const alternating = (name) =>
    Array.from({ length: 320 }, (_, row) => {
      const learner = row >> 3;
      return { learner: name + learner, keyword: "k", score: (row + learner) % 2 };
    });
  const records = (rows) =>
    byLearner(rows).map((one) => trackRecord(asSittings(result.model.tracer, one), new Float32Array(8).fill(0.5)));
  const train = (validation) =>
    trainReadOut({ training: records(alternating("a")), validation, keywords: 4, seed: 1, epochs: 15, onPoint() {} });
  const unseen = records(alternating("b"));
  const chances = (await readOutChances(await train(unseen), unseen)).flatMap((some) => [...some]);
  const scores = unseen.flat().map(({ score }) => score);
  expect(answerMetrics(scores, chances).auc).toBeGreaterThan(0.95);
  // Where the pattern fails, the tracer's own chances stand.
  expect(await train(records(alternating("c").map((row) => ({ ...row, score: 1 }))))).toBeUndefined();
});

test("scores may be two labels or numbers, and anything else is refused with its row", () => {
  const rows = (...scores) => scores.map((score, index) => ({ learner: "a", keyword: "k", score, row: index + 2 }));
  const shares = (train, given = train) => onScale(scoreScaleOf(train), given).map(({ score }) => score);
  expect(shares(rows(10, 9))).toEqual([1, 0]);
  expect(shares(rows("pass", "fail"))).toEqual([1, 0]);
  expect(shares(rows(1, 2, 5), rows(2, 7))).toEqual([0.25, 1]);
  expect(offScale(scoreScaleOf(rows(1, 2, 5)), 0.25)).toBe(2);
  expect(() => shares(rows(0, 1, "absent"))).toThrow(/“absent” in row 4/);
  expect(() => shares(rows("pass", "fail"), rows("PASS"))).toThrow(/“PASS” in row 2/);
  expect(() => shares(rows(1, 1))).toThrow(/same score/);
});

test("one learner and no validation file is refused", async () => {
  await expect(evaluateTracer({ train: answers("a", 1, 50), test: files.test }, { seed: 1 })).rejects.toThrow(/two/);
});
