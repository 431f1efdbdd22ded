import { seededRandom } from "@teachline/stats/random";
import { runOnce } from "@teachline/tensor/session";
import { constant } from "@teachline/tensor/tensor";
import { gradientGap } from "@teachline/tensor/testing/check-gradients";
import { expect, test } from "vitest";
import { tagMasks } from "../training/examples";
import { crfLoss } from "./crf";
import { spansOf } from "./tags";
import { viterbiOver } from "./viterbi";

// Two types, a and b. Validity is restated here as a pattern, apart from the code under test.
const NAMES = ["O", "Ba", "Ia", "Ea", "Sa", "Bb", "Ib", "Eb", "Sb"];
const VALID = /^(?:O|S.|B(.)(?:I\1)*E\1)*$/;
const COUNT = NAMES.length;

function validPaths(continues) {
  return continues
    .reduce((paths) => paths.flatMap((path) => NAMES.map((_, tag) => [...path, tag])), [[]])
    .filter((path) => VALID.test(path.map((tag) => NAMES[tag]).join("")))
    .filter((path) => spansOf(path).every(({ from, to }) => !continues[from] && !continues[to]));
}

function scoreOf(path, scoreAt, transitions) {
  const moves = [...path, 0].reduce((sum, tag, at) => sum + transitions[(path[at - 1] ?? 0) * COUNT + tag], 0);
  return path.reduce((sum, tag, at) => sum + scoreAt(at, tag), moves);
}

const example = (names, lookedFor, continues = names.map(() => 0)) => ({
  source: { continues },
  from: 0,
  to: names.length,
  tags: names.map((name) => NAMES.indexOf(name)),
  lookedFor,
});

const masksOf = (examples) =>
  Object.fromEntries(
    Object.entries(tagMasks(examples)).map(([name, values]) => [name, constant(values, [4, 2, COUNT], "float64")]),
  );

const BATCHES = {
  "full labels": [example(["Ba", "Ia", "Ea", "Sb"], [true, true]), example(["O", "Sa"], [true, true])],
  "a type that nobody looked for": [
    example(["O", "O", "O", "Sa"], [true, false], [0, 1, 0, 0]),
    example(["Sb", "O", "O"], [false, true]),
  ],
};

test.each(Object.entries(BATCHES))("the loss of a padded batch with %s is that of brute force", async (_, examples) => {
  const random = seededRandom(1);
  const [scores, transitions] = [8 * COUNT, COUNT ** 2].map((length) =>
    Array.from({ length }, () => random.normal(0, 2)),
  );
  let expected = 0;
  for (const [column, { source, tags, lookedFor }] of examples.entries()) {
    const scoreAt = (at, tag) => scores[(at * 2 + column) * COUNT + tag];
    const total = (paths) => paths.reduce((sum, path) => sum + Math.exp(scoreOf(path, scoreAt, transitions)), 0);
    const seen = (path) => JSON.stringify(spansOf(path).filter(({ type }) => lookedFor[type]));
    const paths = validPaths(source.continues);
    expected -= Math.log(total(paths.filter((path) => seen(path) === seen(tags))) / total(paths));
  }
  const given = [constant(scores, [4, 2, COUNT], "float64"), constant(transitions, [COUNT, COUNT], "float64")];
  const { loss } = await runOnce({ inputs: {}, outputs: { loss: crfLoss(...given, masksOf(examples)) } }, {});
  expect(loss[0]).toBeCloseTo(expected, 9);
});

test("the loss has the gradient of finite differences", async () => {
  const masks = masksOf(BATCHES["a type that nobody looked for"]);
  const shapes = [masks.possible.shape, [COUNT, COUNT]];
  const { gap, largestSlope } = await gradientGap(shapes, (scores, transitions) => crfLoss(scores, transitions, masks));
  expect(gap).toBeLessThan(1e-6);
  expect(largestSlope).toBeGreaterThan(0.01);
});

test.each([[[0]], [[0, 0, 0, 0]], [[0, 1, 0, 1]]])(
  "Viterbi finds brute force's path where words go on as %j",
  (words) => {
    const random = seededRandom(2);
    const paths = validPaths(words);
    for (let round = 0; round < 30; round++) {
      const draw = (length) => Float32Array.from({ length }, () => random.normal());
      const [scores, transitions] = [draw(words.length * COUNT), draw(COUNT ** 2)];
      const totals = paths.map((path) => scoreOf(path, (at, tag) => scores[at * COUNT + tag], transitions));
      expect([...viterbiOver(transitions)(scores, words)]).toEqual(paths[totals.indexOf(Math.max(...totals))]);
    }
  },
);
