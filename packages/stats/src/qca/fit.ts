import type { Fit, FuzzySet, Literal, NecessityFit } from "./types";

/** Sums over cases of a set x and the outcome y: Σx, Σmin(x, y) and Σmin(x, y, 1 - y). */
export class Overlap {
  size = 0;
  shared = 0;
  ambiguous = 0;

  static of(xs: ArrayLike<number>, ys: number[]): Overlap {
    const overlap = new Overlap();
    for (let index = 0; index < ys.length; index++) overlap.add(xs[index] as number, ys[index] as number);
    return overlap;
  }

  add(x: number, y: number): void {
    const shared = Math.min(x, y);
    this.size += x;
    this.shared += shared;
    this.ambiguous += Math.min(shared, 1 - y);
  }

  /** Of "x is sufficient for y". PRI leaves out the part of x that is as much within not-y. */
  get fit(): Fit {
    return {
      consistency: this.shared / this.size,
      pri: (this.shared - this.ambiguous) / (this.size - this.ambiguous),
    };
  }
}

export function total(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function complement(memberships: number[]): number[] {
  return memberships.map((value) => 1 - value);
}

/** Of "x is necessary for y". Relevance is Schneider and Wagemann's: Σ(1 - x) / Σ(1 - min(x, y)). */
export function necessityFit(xs: number[], ys: number[]): NecessityFit {
  const { size, shared } = Overlap.of(xs, ys);
  return {
    consistency: shared / total(ys),
    coverage: shared / size,
    relevance: (xs.length - size) / (xs.length - shared),
  };
}

export function literalMemberships(conditions: FuzzySet[], { condition, present }: Literal): number[] {
  const set = conditions.find(({ name }) => name === condition);
  if (!set) throw new RangeError(`The analysis has no condition "${condition}".`);
  return present ? set.memberships : complement(set.memberships);
}

/** A case is in a path as far as it is in the weakest of its conditions. */
export function pathMemberships(conditions: FuzzySet[], literals: Literal[]): number[] {
  const result = (conditions[0] as FuzzySet).memberships.map(() => 1);
  for (const literal of literals) {
    const memberships = literalMemberships(conditions, literal);
    for (let at = 0; at < result.length; at++) result[at] = Math.min(result[at] as number, memberships[at] as number);
  }
  return result;
}

/** Such as `A*~B`. */
export function writeTerm(literals: Literal[]): string {
  return literals.map(({ condition, present }) => (present ? condition : `~${condition}`)).join("*") || "1";
}
