import { inverse, Matrix } from "ml-matrix";
import { mean } from "simple-statistics";
import { type Interval, tReach } from "./student-t";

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
export const CALIPER = 3;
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
    const nearest = new Map<string, number>();
    for (const one of pass) {
      const other = nearest.get(`${!one.treated} ${one.stratum}`);
      if (other !== undefined && Math.abs(one.baseline - other) <= CALIPER) matched.add(one);
      nearest.set(`${one.treated} ${one.stratum}`, one.baseline);
    }
  }
  return subjects.filter((one) => matched.has(one));
}

const dot = (a: number[], b: number[]): number =>
  a.reduce((sum, value, index) => sum + value * (b[index] as number), 0);

function regress(subjects: Subject[], raterSd: number): Effect | null {
  const centre = mean(subjects.map((one) => one.baseline));
  const scaled = subjects.map((one) => (one.baseline - centre) / 10);
  const columns = independent([
    ...[...new Set(subjects.map((one) => one.stratum))].map((stratum) =>
      subjects.map((one) => Number(one.stratum === stratum)),
    ),
    scaled,
    scaled.map((value) => value ** 2),
  ]);
  const treated = subjects.map((one) => Number(one.treated));
  const df = subjects.length - columns.length - 1;
  if (df < MIN_PER_SIDE || independent([...columns, treated]).length === columns.length) return null;

  const X = [treated, ...columns];
  const weighted = X.map((column) => solveCovariance(subjects, raterSd, column));
  const covariance = inverse(new Matrix(weighted.map((row) => X.map((column) => dot(row, column)))));
  // Row j gives coefficient j as a weighted sum of the outcomes.
  const estimators = covariance.mmul(new Matrix(weighted)).to2DArray();
  const outcomes = subjects.map((one) => one.outcome);
  const coefficients = estimators.map((row) => dot(row, outcomes));
  const residuals = outcomes.map(
    (outcome, index) =>
      outcome -
      dot(
        coefficients,
        X.map((column) => column[index] as number),
      ),
  );
  const whitened = solveCovariance(subjects, raterSd, residuals);

  // The model's own error, rescaled to the residuals; or the sandwich's, which allows for a gain that varies.
  const modelled = (covariance.get(0, 0) * dot(residuals, whitened)) / df;
  const parts = subjects.map(
    (one, index) => (estimators[0]?.[index] as number) * one.variance * (whitened[index] as number),
  );
  const standardError = Math.sqrt(Math.max(modelled, (dot(parts, parts) * subjects.length) / df));
  const gain = coefficients[0] as number;
  const reach = tReach(0.95, df) * standardError;
  return { gain, standardError, low: gain - reach, high: gain + reach };
}

/** An orthonormal basis of the columns (Gram and Schmidt), without those that add nothing. */
function independent(columns: number[][]): number[][] {
  const basis: number[][] = [];
  for (const column of columns) {
    let rest = column;
    for (const unit of basis) {
      const overlap = dot(rest, unit);
      rest = rest.map((value, index) => value - overlap * (unit[index] as number));
    }
    const length = Math.sqrt(dot(rest, rest));
    if (length > 1e-6) basis.push(rest.map((value) => value / length));
  }
  return basis;
}

/** V⁻¹b for V = diag(variance) + raterSd² Z Zᵀ, by conjugate gradients, as Z is sparse and may have a thousand raters. */
function solveCovariance(subjects: Subject[], raterSd: number, b: number[]): number[] {
  function timesCovariance(vector: number[]): number[] {
    const byRater = new Map<string, number>();
    for (const [index, { raters }] of subjects.entries()) {
      for (const [rater, share] of raters)
        byRater.set(rater, (byRater.get(rater) ?? 0) + share * (vector[index] as number));
    }
    return subjects.map(({ variance, raters }, index) =>
      raters.reduce(
        (sum, [rater, share]) => sum + raterSd ** 2 * share * (byRater.get(rater) as number),
        variance * (vector[index] as number),
      ),
    );
  }
  const along = (from: number[], step: number, direction: number[]): number[] =>
    from.map((value, index) => value + step * (direction[index] as number));

  let [solution, residual, direction] = [b.map(() => 0), b, b];
  const tolerance = 1e-22 * dot(b, b);
  for (let size = dot(b, b), step = 0; size > tolerance && step < 2 * b.length; step++) {
    const moved = timesCovariance(direction);
    const length = size / dot(direction, moved);
    solution = along(solution, length, direction);
    residual = along(residual, -length, moved);
    const next = dot(residual, residual);
    direction = along(residual, next / size, direction);
    size = next;
  }
  return solution;
}
