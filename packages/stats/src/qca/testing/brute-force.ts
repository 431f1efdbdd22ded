// Minimisation by definition, on strings such as "1-0", sharing no code with the real one.

export function everyString(letters: string, length: number): string[] {
  return length === 0
    ? [""]
    : everyString(letters, length - 1).flatMap((start) => [...letters].map((end) => start + end));
}

export function within(inner: string, outer: string): boolean {
  return [...outer].every((state, at) => state === "-" || state === inner[at]);
}

/** Every smallest set, or every irredundant one, of the widest terms that stay in `allowed` and cover `positives`. */
export function bruteModels(positives: string[], allowed: string[], irredundant = false): string[][] {
  const length = (positives[0] as string).length;
  const forbidden = everyString("01", length).filter((row) => !allowed.includes(row));
  const implicants = everyString("01-", length).filter((term) => !forbidden.some((row) => within(row, term)));
  const primes = implicants.filter((term) => !implicants.some((other) => other !== term && within(term, other)));
  const maskOf = new Map(
    primes.map((term) => [term, positives.reduce((mask, row, at) => (within(row, term) ? mask | (1 << at) : mask), 0)]),
  );
  const covered = (terms: string[]): number => terms.reduce((mask, term) => mask | (maskOf.get(term) as number), 0);
  const all = covered(primes);

  // Breadth first: every way to cover the first row that is still open.
  const found: string[][] = [];
  for (let level: string[][] = [[]]; level.length > 0 && (irredundant || found.length === 0); ) {
    const next = new Map<string, string[]>();
    for (const terms of level) {
      const open = all & ~covered(terms);
      if (open === 0) found.push(terms);
      for (const term of primes.filter((prime) => covered([prime]) & open & -open)) {
        const longer = [...terms, term].sort();
        next.set(longer.join(), longer);
      }
    }
    level = [...next.values()];
  }
  return found.filter((terms) => terms.every((term) => covered(terms.filter((other) => other !== term)) !== all));
}

/** The different models of all pairs. `expected` has 1, 0 or - for each condition. */
export function bruteIntermediate(
  positives: string[],
  complex: string[][],
  parsimonious: string[][],
  expected: string,
): string[][] {
  const isEasy = (row: string, long: string, short: string): boolean =>
    within(long, short) &&
    within(row, short) &&
    [...long].every((state, at) => state === "-" || state === row[at] || row[at] === expected[at]);
  const others = everyString("01", expected.length).filter((row) => !positives.includes(row));
  const easySets = complex.flatMap((longs) =>
    parsimonious.map((shorts) =>
      others.filter((row) => longs.some((long) => shorts.some((short) => isEasy(row, long, short)))),
    ),
  );
  return distinct(distinct(easySets).flatMap((easy) => bruteModels(positives, [...positives, ...easy])));
}

function distinct(lists: string[][]): string[][] {
  return [...new Map(lists.map((list) => [list.join(), list])).values()];
}
