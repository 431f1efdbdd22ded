import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { createPredictor } from "./predictor";
import { trainNetwork } from "./train-network";

const FEATURES = 6;

function problem(seed, rows, truthOf, observe) {
  const random = seededRandom(seed);
  const draw = (count) => {
    const features = new Float32Array(count * FEATURES).map(() => random.normal());
    const truth = new Float32Array(count).map((_, row) => truthOf(features.subarray(row * FEATURES)));
    return { features, featureCount: FEATURES, truth, targets: truth.map((value) => observe(value, random)) };
  };
  return { training: draw(rows), validation: draw(rows / 4), heldOut: draw(1000), seed, maxEpochs: 40 };
}

const noise = (spread) => (value, random) => random.normal(value, spread);
const curved = (x) => 50 + 4 * x[0] * x[1] + 6 * Math.abs(x[2]);
const meanSquare = (a, b) => a.reduce((sum, value, row) => sum + (value - b[row]) ** 2, 0) / a.length;

async function predict(network, rows) {
  const predictor = await createPredictor(JSON.parse(JSON.stringify(network)), "cpu");
  return predictor.predict(rows).finally(predictor.release);
}

/** Mean squared distances from the truth on held-out rows. */
async function errorsOn(options) {
  const { training, heldOut } = options;
  const mean = training.targets.reduce((sum, target) => sum + target) / training.targets.length;
  return {
    network: meanSquare(await predict(await trainNetwork(options), heldOut), heldOut.truth),
    mean: meanSquare(
      heldOut.truth.map(() => mean),
      heldOut.truth,
    ),
  };
}

test("it learns a function that no straight line fits", async () => {
  const { network, mean } = await errorsOn(problem(101, 2000, curved, noise(1)));
  expect(network).toBeLessThan(0.2 * mean);
});

test("it finds a weak signal under heavy noise", async () => {
  const { network, mean } = await errorsOn(problem(102, 4000, (x) => 1 + 2 * x[0] - x[1], noise(12)));
  expect(network).toBeLessThan(0.6 * mean);
});

test.each([103, 104, 105])(
  "on pure noise it is no worse than the mean, to 0.1% of the variance (seed %i)",
  async (seed) => {
    const { network, mean } = await errorsOn(problem(seed, 2000, () => 1, noise(12)));
    expect(network).toBeLessThan(mean + 0.001 * 12 ** 2);
  },
);

test("it learns from a value being missing", async () => {
  const options = problem(106, 1000, (x) => (x[0] > 0 ? 10 : 0), noise(1));
  for (const { features, truth } of [options.training, options.validation, options.heldOut]) {
    for (const [row, value] of truth.entries()) features[row * FEATURES] = value > 0 ? NaN : 1;
  }
  const { network, mean } = await errorsOn(options);
  expect(network).toBeLessThan(0.05 * mean);
});

test("it gives calibrated probabilities for two classes", async () => {
  const chance = (x) => 1 / (1 + Math.exp(1 - 3 * x[0]));
  const options = problem(107, 2000, chance, (probability, random) => Number(random.uniform() < probability));
  const { network, mean } = await errorsOn({ ...options, task: "classification" });
  expect(network).toBeLessThan(0.1 * mean);
});

test("one seed gives one network, and the seed and each of the three improvements change it", async () => {
  const options = { ...problem(108, 200, curved, noise(1)), hiddenSizes: [8], maxEpochs: 6 };
  const first = await trainNetwork(options);
  expect(await trainNetwork(options)).toEqual(first);
  for (const change of [{ seed: 1 }, { geneticStart: false }, { momentum: 0 }, { adaptiveRate: false }]) {
    expect((await trainNetwork({ ...options, ...change })).parameters).not.toEqual(first.parameters);
  }
});

test("training stops when patience runs out, and keeps the best epoch", async () => {
  const options = { ...problem(109, 200, curved, noise(8)), weightDecay: 0, patienceEpochs: 5, maxEpochs: 500 };
  const errors = [];
  const network = await trainNetwork({ ...options, onEpoch: (_epoch, _training, error) => errors.push(error) });
  const bestEpoch = errors.indexOf(Math.min(...errors)) + 1;
  expect(errors).toHaveLength(bestEpoch + 5);
  expect(await trainNetwork({ ...options, maxEpochs: bestEpoch })).toEqual(network);
});

test("a row's prediction does not depend on the rows beside it, even after training on less than a batch", async () => {
  const options = problem(110, 28, (x) => 10 * x[0], noise(0.1));
  const network = await trainNetwork(options);
  const first = (count) => ({ ...options.heldOut, features: options.heldOut.features.subarray(0, count * FEATURES) });
  const many = await predict(network, first(100));
  expect(many[0]).not.toBe(many[1]);
  expect((await predict(network, first(1)))[0]).toBeCloseTo(many[0], 4);
  expect(await predict(network, first(0))).toHaveLength(0);
});

test("unusable examples and a runaway rate are refused with their cause", async () => {
  const options = { ...problem(111, 400, curved, noise(1)), geneticStart: false };
  const withTargets = (targets) => trainNetwork({ ...options, training: { ...options.training, targets } });
  await expect(withTargets(options.training.targets.with(2, NaN))).rejects.toThrow("Target 3 is NaN");
  await expect(withTargets(new Float32Array(3))).rejects.toThrow("400 rows and 3 targets");
  await expect(trainNetwork({ ...options, task: "classification" })).rejects.toThrow("must be 0 or 1");
  await expect(trainNetwork({ ...options, initialRate: 1e6 })).rejects.toThrow("diverged");
});
