import type { KeywordEdge } from "@teachline/domain/scoring";

/** The keywords linked to one, the closest first. */
export function neighboursOf(id: string, edges: KeywordEdge[]): string[] {
  const touching = edges.filter(({ from, to }) => from === id || to === id).sort((a, b) => b.weight - a.weight);
  return [...new Set(touching.map(({ from, to }) => (from === id ? to : from)))];
}
