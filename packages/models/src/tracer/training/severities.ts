// rating = the teacher's own level in the dimension + the target's offset + growth × years − severity + error.
//
// Levels are fixed effects, so only differences between ratings of one teacher count: an observer who is sent to a
// weak unit is not harsh. The rest have normal priors, which makes severities sum to zero within each group of linked
// observers. `estimateSeverities` in packages/stats answers the same question for lessons scored twice, with exact
// intervals at a cost cubic in the raters; here there may be thousands, so the equations are solved iteratively.

import { setImmediate } from "node:timers/promises";
import { conjugateGradients } from "@teachline/stats/conjugate-gradients";
import { linkedGroups } from "@teachline/stats/linked-groups";
import { targetsOf } from "../targets";
import type { Tracer } from "../tracer";
import { type Cell, type Comparisons, FIELD, FIELD_COUNT } from "./comparisons";

export type Severities = Required<Pick<Tracer, "severities" | "raterDoubts">> & { raterSd: number };

const ROUNDS = 6;
const PRIOR_SD = { offset: 5, growth: 3 };
/** The default spread of severity weighs as much as this many well-known raters, and the default noise as this many rows. */
const PRIOR_WEIGHT = { raters: 3, rows: 30 };
/** However well an observer is known, they change with time and may like one teacher better than another. */
const LEAST_DOUBT = 0.25;

export async function fitSeverities(
  tracer: Tracer,
  { raters, cells }: Comparisons,
  signal?: AbortSignal,
): Promise<Severities> {
  const defaultSd = tracer.sources.observation.raterSd;
  // The unknowns are each rater's leniency, each target's offset, and growth.
  let effects: Float64Array = new Float64Array(raters.size + targetsOf(tracer).all.length + 1);
  const growthAt = effects.length - 1;
  const noise = new Map(cells.map(({ dimension }) => [dimension, 1]));
  let raterVariance = defaultSd ** 2;
  let unknownShares: number[] = [];

  /** Weighs `dataShare` × rating + fit, less its cell's mean, back onto the unknowns. */
  function project(fit: Float64Array, dataShare: number, onCell?: (cell: Cell, squares: number) => void): Float64Array {
    const totals = new Float64Array(fit.length);
    for (const cell of cells) {
      const { rows } = cell;
      const precision = 1 / (noise.get(cell.dimension) as number);
      const valueAt = (at: number): number =>
        dataShare * (rows[at + FIELD.value] as number) +
        (fit[rows[at + FIELD.rater] as number] as number) +
        (fit[raters.size + (rows[at + FIELD.target] as number)] as number) +
        (fit[growthAt] as number) * (rows[at + FIELD.years] as number);
      let [total, weight, squares] = [0, 0, 0];
      for (let at = 0; at < rows.length; at += FIELD_COUNT) {
        total += (rows[at + FIELD.weight] as number) * valueAt(at);
        weight += rows[at + FIELD.weight] as number;
      }
      for (let at = 0; at < rows.length; at += FIELD_COUNT) {
        const gap = valueAt(at) - total / weight;
        const pull = precision * (rows[at + FIELD.weight] as number) * gap;
        squares += (rows[at + FIELD.weight] as number) * gap * gap;
        (totals[rows[at + FIELD.rater] as number] as number) += pull;
        (totals[raters.size + (rows[at + FIELD.target] as number)] as number) += pull;
        (totals[growthAt] as number) += pull * (rows[at + FIELD.years] as number);
      }
      onCell?.(cell, squares);
    }
    return totals;
  }

  for (let round = 0; round < ROUNDS; round++) {
    await setImmediate(undefined, { signal });
    const priorPrecision = effects.map((_, at) =>
      at < raters.size ? 1 / raterVariance : (at === growthAt ? PRIOR_SD.growth : PRIOR_SD.offset) ** -2,
    );
    effects = conjugateGradients(
      (x) => project(x, 0).map((total, at) => total + (priorPrecision[at] as number) * (x[at] as number)),
      project(new Float64Array(effects.length), 1),
      { guess: effects, tolerance: 1e-5, maxSteps: 100 },
    );

    // MacKay's fixed point: each rater counts towards the spread by how well they are known.
    unknownShares = informationOf(raters.size, cells, noise).map((known) => 1 / (1 + known * raterVariance));
    const squares = effects.subarray(0, raters.size).reduce((sum, effect) => sum + effect ** 2, 0);
    const known = unknownShares.reduce((sum, share) => sum + 1 - share, 0);
    raterVariance = (squares + PRIOR_WEIGHT.raters * defaultSd ** 2) / (known + PRIOR_WEIGHT.raters);

    const misfit = new Map(
      [...noise.keys()].map((key) => [key, { squares: PRIOR_WEIGHT.rows, df: PRIOR_WEIGHT.rows }]),
    );
    project(effects, -1, ({ dimension, rows }, squares) => {
      const tally = misfit.get(dimension) as { squares: number; df: number };
      tally.squares += squares;
      tally.df += rows.length / FIELD_COUNT - 1;
    });
    for (const [dimension, { squares, df }] of misfit) noise.set(dimension, squares / df);
  }

  const groupSizes = groupSizesOf(raters.size, cells);
  const linked = [...raters].filter(([, index]) => (groupSizes[index] as number) > 1);
  const byRater = (figure: (index: number) => number): Record<string, number> =>
    Object.fromEntries(linked.map(([name, index]) => [name, Number(figure(index).toFixed(3))]));
  return {
    severities: byRater((index) => -(effects[index] as number)),
    // Nothing tells how severe a group is on average, which matters when it is small.
    raterDoubts: byRater((index) =>
      Math.sqrt(Math.min(1, (unknownShares[index] as number) + 1 / (groupSizes[index] as number) + LEAST_DOUBT ** 2)),
    ),
    raterSd: Math.sqrt(raterVariance),
  };
}

/** The precision that the comparisons give each rater's severity, were the others' known. */
function informationOf(raterCount: number, cells: Cell[], noise: Map<string, number>): number[] {
  const information = new Array<number>(raterCount).fill(0);
  for (const { dimension, rows } of cells) {
    const weights = new Map<number, number>();
    let total = 0;
    for (let at = 0; at < rows.length; at += FIELD_COUNT) {
      const [rater, weight] = [rows[at + FIELD.rater] as number, rows[at + FIELD.weight] as number];
      weights.set(rater, (weights.get(rater) ?? 0) + weight);
      total += weight;
    }
    for (const [rater, weight] of weights) {
      (information[rater] as number) += (weight * (1 - weight / total)) / (noise.get(dimension) as number);
    }
  }
  return information;
}

function groupSizesOf(raterCount: number, cells: Cell[]): number[] {
  const links = linkedGroups<number>();
  for (const { rows } of cells) {
    for (let at = FIELD.rater; at < rows.length; at += FIELD_COUNT) {
      links.link(rows[FIELD.rater] as number, rows[at] as number);
    }
  }
  const groups = Array.from({ length: raterCount }, (_, rater) => links.groupOf(rater));
  const sizes = new Map<number, number>();
  for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return groups.map((group) => sizes.get(group) as number);
}
