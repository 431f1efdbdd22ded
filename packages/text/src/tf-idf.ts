/** How often each term occurs. */
export function tally(terms: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

/** How many documents there are, and how many of them hold each term. */
export type Corpus = { documents: number; holding: ReadonlyMap<string, number> };

export function countDocuments(documents: readonly (readonly string[])[]): Corpus {
  return { documents: documents.length, holding: tally(documents.flatMap((terms) => [...new Set(terms)])) };
}

/**
 * TF(t, d) × IDF(t), with TF = 1 + ln(count) and IDF = ln(documents / documents that hold t), scaled to unit length.
 * The corpus includes the document.
 */
export function unitTfIdf(terms: readonly string[], { documents, holding }: Corpus): Map<string, number> {
  const entries = Array.from(tally(terms), ([term, count]): [string, number] => [
    term,
    (1 + Math.log(count)) * Math.log(documents / (holding.get(term) ?? 1)),
  ]);
  const length = Math.sqrt(entries.reduce((sum, [, value]) => sum + value * value, 0)) || 1;
  return new Map(entries.map(([term, value]) => [term, value / length]));
}
