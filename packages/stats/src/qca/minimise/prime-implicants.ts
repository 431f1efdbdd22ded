import { MAX_PRIME_IMPLICANTS } from "../settings";
import { countBits } from "./bits";
import { type Cube, contains, keyOf } from "./cube";
import { type Deadline, LimitReached } from "./deadline";

/**
 * The widest cubes that hold a positive row and no negative one. A cube around a row shuts out a negative row by
 * keeping a condition on which the two differ, so the primes are the minimal hitting sets of those differences.
 * Remainders are never looked at.
 */
export function primesAvoiding(positives: number[], negatives: number[], all: number, deadline: Deadline): Cube[] {
  const primes = new Map<number, Cube>();
  for (const row of positives) {
    const differences = smallestSets(
      negatives.map((negative) => negative ^ row),
      deadline,
    );
    // Murakami and Uno's MMCS: a set is minimal while each member is the only one to hit some difference.
    const extend = (mask: number, allowed: number): void => {
      deadline.spend(differences.length);
      let needed = 0;
      let choices = -1;
      for (const difference of differences) {
        const hit = difference & mask;
        if (hit !== 0) needed |= hit & (hit - 1) ? 0 : hit;
        else if (countBits(difference & allowed) < countBits(choices)) choices = difference & allowed;
      }
      if (needed !== mask) return;
      if (choices === -1) {
        const cube = { mask, value: row & mask };
        if (primes.set(keyOf(cube), cube).size > MAX_PRIME_IMPLICANTS) throw new LimitReached("terms");
        return;
      }
      for (let left = choices; left !== 0; left &= left - 1) extend(mask | (left & -left), allowed & ~left);
    };
    extend(0, all);
  }
  return [...primes.values()];
}

/** The widest cubes inside a union of cubes, by Tison's method: one round of consensus for each condition. */
export function primesWithin(cubes: Cube[], deadline: Deadline): Cube[] {
  let primes = widest(cubes, deadline);
  for (let left = cubes.reduce((used, { mask }) => used | mask, 0); left !== 0; left &= left - 1) {
    const bit = left & -left;
    const absent = primes.filter(({ mask, value }) => mask & ~value & bit);
    const joined = new Map<number, Cube>();
    for (const a of primes.filter(({ value }) => value & bit)) {
      deadline.spend(absent.length);
      for (const b of absent) {
        if (((a.value ^ b.value) & a.mask & b.mask) !== bit) continue;
        const cube = { mask: (a.mask | b.mask) & ~bit, value: (a.value | b.value) & ~bit };
        joined.set(keyOf(cube), cube);
      }
      if (primes.length + joined.size > MAX_PRIME_IMPLICANTS) throw new LimitReached("terms");
    }
    if (joined.size > 0) primes = widest([...primes, ...joined.values()], deadline);
  }
  return primes;
}

function widest(cubes: Cube[], deadline: Deadline): Cube[] {
  const kept: Cube[] = [];
  for (const cube of cubes.toSorted((a, b) => countBits(a.mask) - countBits(b.mask))) {
    deadline.spend(kept.length);
    if (!kept.some((other) => contains(other, cube))) kept.push(cube);
  }
  return kept;
}

function smallestSets(sets: number[], deadline: Deadline): number[] {
  const kept: number[] = [];
  for (const set of sets.sort((a, b) => countBits(a) - countBits(b))) {
    deadline.spend(kept.length);
    if (!kept.some((other) => (other & ~set) === 0)) kept.push(set);
  }
  return kept;
}
