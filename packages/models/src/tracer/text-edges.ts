import type { Keyword } from "@teachline/domain/keyword";
import { LOCALES } from "@teachline/domain/locale";
import type { KeywordEdge } from "@teachline/domain/scoring";
import { countDocuments, unitTfIdf } from "@teachline/text/tf-idf";

const NEIGHBOURS = 3;
const STEM_LETTERS = 6;

export function textEdges(keywords: readonly Keyword[]): KeywordEdge[] {
  return cosineEdges(
    keywords.map(({ id }) => id),
    keywords.map(termsOf),
  );
}

/**
 * The paper's equation 7 over TF-IDF vectors of each keyword's terms. Each keyword keeps its nearest neighbours, and a
 * maximum spanning tree joins whatever that leaves apart.
 */
export function cosineEdges(ids: string[], documents: string[][]): KeywordEdge[] {
  const corpus = countDocuments(documents);
  const vectors = documents.map((terms) => unitTfIdf(terms, corpus));
  const pairs = vectors
    .flatMap((a, from) => vectors.slice(0, from).map((b, to) => ({ from, to, weight: dot(a, b) })))
    .sort((a, b) => b.weight - a.weight);

  const stronger = ids.map(() => 0);
  let components = ids.map((_, index) => index);
  const edges: KeywordEdge[] = [];
  for (const { from, to, weight } of pairs) {
    const [left, right] = [components[from] as number, components[to] as number];
    const rank = Math.min((stronger[from] as number)++, (stronger[to] as number)++);
    if (left === right && (rank >= NEIGHBOURS || weight === 0)) continue;
    components = components.map((component) => (component === left ? right : component));
    edges.push({ from: ids[from] as string, to: ids[to] as string, weight });
  }
  return edges;
}

/** English word stems, pairs of Chinese characters (which need no dictionary), and whole tool names. */
function termsOf(keyword: Keyword): string[] {
  const text = LOCALES.flatMap((locale) => [
    keyword.name[locale],
    keyword.description[locale],
    ...keyword.synonyms[locale],
  ])
    .join(" ")
    .toLowerCase();
  return [
    ...Array.from(text.matchAll(/[a-z]{3,}/g), ([word]) => word.replace(/s$/, "").slice(0, STEM_LETTERS)),
    ...Array.from(text.matchAll(/(?=(\p{Script=Han}{2}))/gu), ([, pair]) => pair as string),
    ...keyword.tools.map((tool) => `tool:${tool.toLowerCase()}`),
  ];
}

/** Rounded, so that the model's hash is the same on every machine. */
function dot(a: Map<string, number>, b: Map<string, number>): number {
  let sum = 0;
  for (const [term, value] of a) sum += value * (b.get(term) ?? 0);
  return Number(sum.toFixed(4));
}
