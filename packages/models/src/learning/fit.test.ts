import { seededRandom } from "@teachline/stats/random";
import { matmul, square, sub } from "@teachline/tensor/ops/arithmetic";
import { mean } from "@teachline/tensor/ops/reductions";
import { input } from "@teachline/tensor/tensor";
import { expect, test } from "vitest";
import { dropoutMasks } from "./dropout";
import { fit } from "./fit";
import { openLearner } from "./learner";
import { bucketByLength } from "./length-buckets";
import { filled, glorot } from "./parameters";

// Row r of a table, through a matrix, should give r / 2.
const network = (rate = 0) => ({
  tables: { table: ["batch"] },
  build({ table, out }, { dropout, perturb }) {
    const target = input(["batch", 1]);
    return { inputs: { target }, loss: mean(square(sub(matmul(dropout(perturb(table), rate), out), target))) };
  },
  lengthOf: () => 1,
  feed: (rows) => ({
    feeds: { target: rows.map((row) => row / 2) },
    sizes: { batch: rows.length },
    rows: { table: rows },
  }),
});
const start = { table: glorot(4, 2, seededRandom(1)), out: glorot(2, 1, seededRandom(2)) };
const fitting = { network: network(), start, examples: [0, 1, 2, 1, 2], seed: 1, batch: { tokens: 3 }, rate: 0.1 };

test("fits the rows that it sees, and leaves the others alone", async () => {
  const { table, out } = await fit({ ...fitting, epochs: 80 });
  for (const row of [0, 1, 2]) {
    expect(table.values[2 * row] * out.values[0] + table.values[2 * row + 1] * out.values[1]).toBeCloseTo(row / 2, 1);
  }
  expect(table.values.slice(6)).toEqual(start.table.values.slice(6));
});

test("a run resumed from a checkpoint ends where the unbroken one does", async () => {
  const noisy = { ...fitting, network: network(0.3), epochs: 6 };
  const saved = [];
  const whole = await fit({ ...noisy, onEpoch: (_, checkpoint) => saved.push(structuredClone(checkpoint)) });
  expect(await fit({ ...noisy, resume: saved[2] })).toEqual(whole);
});

test("keeps the epoch that validated best, and does not move a frozen parameter", async () => {
  const seen = [];
  const validate = async (parameters) => [1, 3, 2][seen.push(structuredClone(parameters)) - 1];
  const best = await fit({ ...fitting, epochs: 3, validate, rateFactors: { out: 0 } });
  expect(best).toEqual(seen[1]);
  expect(best).not.toEqual(seen[2]);
  expect(best.out).toEqual(start.out);
});

test("an adversarial step averages the gradient with that at the worst nearby input", async () => {
  const ones = { table: filled([1, 1], () => 1), out: filled([1, 1], () => 1) };
  const random = seededRandom(1);
  const learner = await openLearner(network(), ones, { adversarial: 0.5, random });
  const { slopes } = await learner.slopes(network().feed([0]), ones, random);
  // The loss is (x w)², whose slope in w is 2 x²: at x = 1 and at x = 1.5.
  expect(slopes.out.values[0]).toBeCloseTo((2 + 4.5) / 2, 5);
});

test("dropout zeroes its share and keeps the mean, in a mask longer than its pool", () => {
  const masks = dropoutMasks(seededRandom(1));
  masks.dropout(input(["batch", 1000]), 0.25);
  const [mask] = Object.values(masks.draw({ batch: 300 }, seededRandom(2)));
  expect(mask.filter((value) => value === 0).length / mask.length).toBeCloseTo(0.25, 2);
  expect(mask.reduce((sum, value) => sum + value) / mask.length).toBeCloseTo(1, 1);
});

test("buckets hold every item once, within the limit", () => {
  const lengths = [...Array(60).keys()].map((index) => 1 + ((index * 7) % 45));
  const batches = bucketByLength(lengths, (length) => length, { tokens: 40, items: 5 }, seededRandom(1));
  expect(batches.flat().sort()).toEqual(lengths.toSorted());
  for (const batch of batches.filter(({ length }) => length > 1)) {
    expect(batch.length * Math.max(...batch)).toBeLessThanOrEqual(40);
    expect(batch.length).toBeLessThanOrEqual(5);
  }
});
