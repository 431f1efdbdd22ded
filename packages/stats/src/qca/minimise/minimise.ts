import type { Solution } from "../types";
import { bitsWhere, countBits } from "./bits";
import { afterTaking, type Chart, type Column, essentials, independentParts, undominated } from "./chart";
import { type Cube, keyOf } from "./cube";
import { type Deadline, LimitReached } from "./deadline";
import { irredundantCovers, smallestCovers } from "./list-covers";
import { coverWithin, greedyCover } from "./smallest-cover";

export type Minimised = Omit<Solution<Cube[]>, "unproven"> & { unproven: Cube[] | null };
export type MinimiseOptions = { maxModels: number; irredundant: boolean; deadline: Deadline };

/** The covers of the positive rows by the fewest prime implicants. */
export function minimise(
  findPrimes: (deadline: Deadline) => Cube[],
  positives: number[],
  { maxModels, irredundant, deadline }: MinimiseOptions,
): Minimised {
  let primes: Cube[] = [];
  const cubesOf = (cover: Column[]): Cube[] => cover.map(({ id }) => primes[id] as Cube);
  const models: Cube[][] = [];
  /** The best cover so far, in pieces. */
  let best: Column[][] | undefined;
  let isProven = false;
  try {
    // Short terms come first, so that a list that is cut short tends to hold the simpler models.
    primes = findPrimes(deadline).sort((a, b) => countBits(a.mask) - countBits(b.mask) || keyOf(a) - keyOf(b));
    const chart = primeChart(primes, positives, deadline);
    const forced = essentials(chart);
    const parts = independentParts(afterTaking(chart, forced));
    const reduced = parts.map(({ open, columns }) => ({ open, columns: undominated(columns, deadline) }));
    best = [...reduced.map((part) => greedyCover(part, deadline)), forced];
    for (const [index, part] of reduced.entries()) {
      for (let cover = best[index] ?? null; cover; cover = coverWithin(part, cover.length - 1, deadline))
        best[index] = cover;
    }
    isProven = true;

    const sizes = best.map(({ length }) => length);
    const lists = parts.map((part, index) =>
      irredundant ? irredundantCovers(part, deadline) : smallestCovers(part, sizes[index] as number, deadline),
    );
    for (const cover of combinations(lists)) {
      if (models.length === maxModels) return { status: "more-models", limit: "models", models, unproven: null };
      models.push(cubesOf([...forced, ...cover]));
      deadline.spend(forced.length + cover.length);
    }
    return { status: "complete", limit: null, models, unproven: null };
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const found = best ? cubesOf(best.flat()) : null;
    return isProven && found
      ? { status: "partial-list", limit: error.limit, models: models.length > 0 ? models : [found], unproven: null }
      : { status: "stopped", limit: error.limit, models: [], unproven: found };
  }
}

function primeChart(primes: Cube[], positives: number[], deadline: Deadline): Chart {
  const columns = primes.map(({ mask, value }, id) => {
    deadline.spend(positives.length);
    return { id, rows: bitsWhere(positives, (row) => (row & mask) === value) };
  });
  return { open: bitsWhere(positives, () => true), columns };
}

/** One cover from each list, in every way. Each list is walked once, and only as far as it is needed. */
function* combinations([first, ...others]: Iterable<Column[]>[]): Generator<Column[]> {
  if (!first) {
    yield [];
    return;
  }
  const seen: Column[][] = [];
  for (const rest of combinations(others)) {
    const isFirstPass = seen.length === 0;
    for (const cover of isFirstPass ? first : seen) {
      if (isFirstPass) seen.push(cover);
      yield [...cover, ...rest];
    }
  }
}
