import { inverse, Matrix } from "ml-matrix";
import { mean } from "simple-statistics";
import { conjugateGradients } from "./conjugate-gradients";
import { type Interval, tReach } from "./student-t";
import { addTo, dot, type Vector } from "./vectors";

export type Subject = {
  treated: boolean;
  /** What decided who took part, measured before they did. */
  baseline: number;
  /** Subjects are compared only within one, such as one run of a course. */
  stratum: string | number;
  outcome: number;
  /** Of the outcome around what the baseline predicts, leaving out the raters' severities. Only its ratios matter much. */
  variance: number;
  /** Each rater's share of the outcome. */
  raters: [rater: string, share: number][];
};

export type Effect = Interval & { gain: number; standardError: number };

export type EffectEstimate<One extends Subject> = {
  /** Those on either side who have someone like them on the other. Only they are compared. */
  compared: One[];
} & ({ effect: Effect } | { effect: null; reason: "too-few" | "not-comparable" });

/** Two subjects are alike when their baselines are this near. */
const CALIPER = 3;
export const MIN_PER_SIDE = 5;
/** With less of the treated comparable, an estimate would be about the few at the edge, and not about the programme. */
const MIN_COMPARABLE_SHARE = 0.5;

/**
 * The gain of the treated over the untreated of the same baseline, with its 95% interval: generalised least squares of
 *
 *   outcome = stratum + b₁ baseline + b₂ baseline² + gain × treated + Σ share × severity + error,
 *
 * where severities are random with a spread of `raterSd`. So a group that has raters of its own gets a wide interval,
 * and not their leniency as its gain.
 */
export function estimateEffect<One extends Subject>(subjects: One[], raterSd: number): EffectEstimate<One> {
  const compared = withCounterparts(subjects);
  const count = (some: One[], treated: boolean): number => some.filter((one) => one.treated === treated).length;
  const hasEnough = (some: One[]): boolean => Math.min(count(some, true), count(some, false)) >= MIN_PER_SIDE;
  if (!hasEnough(subjects)) return { compared, effect: null, reason: "too-few" };
  const comparable = hasEnough(compared) && count(compared, true) >= MIN_COMPARABLE_SHARE * count(subjects, true);
  const effect = comparable ? regress(compared, raterSd) : null;
  return effect ? { compared, effect } : { compared, effect: null, reason: "not-comparable" };
}

function withCounterparts<One extends Subject>(subjects: One[]): One[] {
  const ordered = subjects.toSorted((a, b) => a.baseline - b.baseline);
  const matched = new Set<One>();
  for (const pass of [ordered, ordered.toReversed()]) {
    const [ofTreated, ofOthers] = [new Map<One["stratum"], number>(), new Map<One["stratum"], number>()];
    for (const one of pass) {
      const other = (one.treated ? ofOthers : ofTreated).get(one.stratum);
      if (other !== undefined && Math.abs(one.baseline - other) <= CALIPER) matched.add(one);
      (one.treated ? ofTreated : ofOthers).set(one.stratum, one.baseline);
    }
  }
  return subjects.filter((one) => matched.has(one));
}

function regress(subjects: Subject[], raterSd: number): Effect | null {
  const byStratum = new Map(subjects.map(({ stratum }): [Subject["stratum"], number[]] => [stratum, []]));
  for (const [index, { stratum }] of subjects.entries()) byStratum.get(stratum)?.push(index);
  const strata = [...byStratum.values()];
  const centre = mean(subjects.map((one) => one.baseline));
  const scaled = subjects.map((one) => (one.baseline - centre) / 10);
  const treated = subjects.map((one) => Number(one.treated));
  // What the strata leave of a column is its deviations from their means.
  const withinStrata = [scaled, scaled.map((value) => value ** 2), treated].map((column) => {
    const rest = Float64Array.from(column);
    for (const members of strata) {
      const average = mean(members.map((index) => column[index] as number));
      for (const index of members) rest[index] = (column[index] as number) - average;
    }
    return rest;
  });
  const baselines = independent(withinStrata.slice(0, 2));
  const df = subjects.length - strata.length - baselines.length - 1;
  if (df < MIN_PER_SIDE || independent(withinStrata).length === baselines.length) return null;

  const X = [treated, ...baselines];
  const weigh = weigher(subjects, strata, raterSd);
  const weighted = X.map(weigh);
  const covariance = inverse(new Matrix(weighted.map((row) => X.map((column) => dot(row, column))))).to2DArray();
  const residuals = Float64Array.from(subjects, (one) => one.outcome);
  const moments = weighted.map((row) => dot(row, residuals));
  const coefficients = covariance.map((row) => dot(row, moments));
  // It gives the gain as a weighted sum of the outcomes.
  const estimator = new Float64Array(subjects.length);
  for (const [place, column] of X.entries()) {
    addTo(residuals, -(coefficients[place] as number), column);
    addTo(estimator, covariance[0]?.[place] as number, weighted[place] as Vector);
  }
  const whitened = weigh(residuals);

  // The model's own error, rescaled to the residuals; or the sandwich's, which allows for a gain that varies.
  const modelled = ((covariance[0]?.[0] as number) * dot(residuals, whitened)) / df;
  const parts = subjects.map((one, index) => (estimator[index] as number) * one.variance * (whitened[index] as number));
  const standardError = Math.sqrt(Math.max(modelled, (dot(parts, parts) * subjects.length) / df));
  const gain = coefficients[0] as number;
  const reach = tReach(0.95, df) * standardError;
  return { gain, standardError, low: gain - reach, high: gain + reach };
}

/** An orthonormal basis of the columns (Gram and Schmidt), without those that add nothing. */
function independent(columns: Vector[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const column of columns) {
    const rest = Float64Array.from(column);
    for (const unit of basis) addTo(rest, -dot(rest, unit), unit);
    const length = Math.sqrt(dot(rest, rest));
    if (length > 1e-6) basis.push(rest.map((value) => value / length));
  }
  return basis;
}

/**
 * Gives P b, which is V⁻¹ times what the strata's own means leave of b. V = D + Z Zᵀ, where D holds the variances and Z the
 * shares times `raterSd`. Without raters P would be M, which takes off each stratum's weighted mean and divides by D. With
 * them, Woodbury's identity gives M(b − Z u) where (I + ZᵀM Z) u = ZᵀM b. That has an unknown for each rater and none
 * for the strata. Conjugate gradients solve it, as Z is sparse and may have a thousand raters.
 */
function weigher(subjects: Subject[], strata: number[][], raterSd: number): (b: Vector) => Float64Array {
  const places = new Map<string, number>();
  const cells: { row: number; column: number; value: number }[] = [];
  for (const [row, { raters }] of subjects.entries()) {
    for (const [rater, share] of raters) {
      if (!places.has(rater)) places.set(rater, places.size);
      cells.push({ row, column: places.get(rater) as number, value: raterSd * share });
    }
  }
  function timesZ(u: Float64Array): Float64Array {
    const product = new Float64Array(subjects.length);
    for (const { row, column, value } of cells) (product[row] as number) += value * (u[column] as number);
    return product;
  }
  function addTransposed(sum: Float64Array, b: Float64Array): Float64Array {
    for (const { row, column, value } of cells) (sum[column] as number) += value * (b[row] as number);
    return sum;
  }
  const weights = Float64Array.from(subjects, ({ variance }) => 1 / variance);
  function timesM(b: Vector): Float64Array {
    const product = new Float64Array(b.length);
    for (const members of strata) {
      let [total, weight] = [0, 0];
      for (const row of members) {
        total += (weights[row] as number) * (b[row] as number);
        weight += weights[row] as number;
      }
      for (const row of members) product[row] = (weights[row] as number) * ((b[row] as number) - total / weight);
    }
    return product;
  }

  return (b) => {
    const product = timesM(b);
    const u = conjugateGradients(
      (x) => addTransposed(x.slice(), timesM(timesZ(x))),
      addTransposed(new Float64Array(places.size), product),
    );
    addTo(product, -1, timesM(timesZ(u)));
    return product;
  };
}
