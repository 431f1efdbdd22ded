import { inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { estimateEffect } from "./effect";
import { seededRandom } from "./random";

/** Low baselines enrol more often. Outcomes go back towards the mean, which a before-and-after comparison takes for a gain. */
function simulate(seed, { gain = 0, count = 150, enrols, raterOf } = {}) {
  const random = seededRandom(seed);
  const severities = Array.from({ length: 12 }, () => random.normal(0, 8));
  return Array.from({ length: count }, () => {
    const baseline = random.normal(50, 13);
    const treated = enrols ? enrols(baseline) : baseline + random.normal(0, 12) < 42;
    const rater = raterOf ? raterOf(treated, random) : random.integer(12);
    const outcome = 15 + 0.75 * baseline + (treated ? gain : 0) - severities[rater] + random.normal(0, 9);
    return { treated, baseline, stratum: 1, outcome, variance: 81, raters: [[`R${rater}`, 1]] };
  });
}

const shareOf = (options, holds) =>
  Array.from({ length: 200 }, (_, seed) => estimateEffect(simulate(seed, options), 8).effect).filter(holds).length /
  200;

test("the gain is that of generalised least squares with a dense covariance, and a column for each stratum", () => {
  const subjects = simulate(1, { gain: 5 }).map((one, at) => ({ ...one, stratum: at % 2, variance: 60 + (at % 50) }));
  const { compared, effect } = estimateEffect(subjects, 8);
  const V = new Matrix(
    compared.map((a) => compared.map((b) => (a === b ? a.variance : 0) + (a.raters[0][0] === b.raters[0][0] ? 64 : 0))),
  );
  const X = new Matrix(
    compared.map(({ treated, baseline, stratum }) => [
      Number(treated),
      1,
      stratum,
      baseline / 50,
      (baseline / 50) ** 2,
    ]),
  );
  const weighted = X.transpose().mmul(inverse(V));
  const coefficients = inverse(weighted.mmul(X))
    .mmul(weighted)
    .mmul(Matrix.columnVector(compared.map((one) => one.outcome)));
  expect(effect.gain).toBeCloseTo(coefficients.get(0, 0), 6);
});

test("enrolment by low baseline shows no gain where there is none, and finds a real one", () => {
  expect(shareOf({}, ({ low, high }) => low > 0 || high < 0)).toBeLessThan(0.09);
  expect(shareOf({ gain: 10 }, ({ low, high }) => low > 0 && low < 10 && high > 10)).toBeGreaterThan(0.9);
});

test("a group with raters of its own is not credited with their leniency", () => {
  const raterOf = (treated, random) => (treated ? random.integer(2) : 2 + random.integer(10));
  expect(shareOf({ raterOf }, ({ low, high }) => low > 0 || high < 0)).toBeLessThan(0.09);
});

test("when everyone below a line took part, or almost nobody did, there is no estimate", () => {
  expect(estimateEffect(simulate(1, { enrols: (baseline) => baseline < 45 }), 8)).toMatchObject({
    effect: null,
    reason: "not-comparable",
  });
  expect(estimateEffect(simulate(1, { enrols: (baseline) => baseline < 20 }), 8)).toMatchObject({
    effect: null,
    reason: "too-few",
  });
});

test("subjects are compared within their stratum", () => {
  const shifted = (stratum, shift, share) =>
    simulate(stratum, { enrols: (baseline) => (baseline * 1000) % 1 < share }).map((one) => ({
      ...one,
      stratum,
      outcome: one.outcome + shift,
    }));
  const { low, high } = estimateEffect([...shifted(1, 0, 0.2), ...shifted(2, 30, 0.8)], 8).effect;
  expect([low < 0, high > 0, high < 8]).toEqual([true, true, true]);
});
