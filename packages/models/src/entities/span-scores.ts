import type { Entity, TaggedText } from "@teachline/domain/entities";

/** An entity is `right` only if its start, end and type all are. */
export type SpanCounts = Record<"right" | "found" | "labelled", number>;
export type SpanScores = SpanCounts & Record<"precision" | "recall" | "f1", number>;

/** What is found of a type that the text's labeller did not look for is neither right nor wrong. */
export function countSpans({ entities, types }: TaggedText, found: Entity<string>[], only?: string): SpanCounts {
  const keysOf = (spans: Entity<string>[]): string[] =>
    spans
      .filter(({ type }) => types.includes(type) && type === (only ?? type))
      .map(({ start, end, type }) => `${start} ${end} ${type}`);
  const [labelled, judged] = [new Set(keysOf(entities)), keysOf(found)];
  return { right: judged.filter((key) => labelled.has(key)).length, found: judged.length, labelled: labelled.size };
}

/** Over all entities together, or over those of `only` one type. From 0 to 1. */
export function spanScores(texts: readonly TaggedText[], found: Entity<string>[][], only?: string): SpanScores {
  const counts = texts.map((text, index) => countSpans(text, found[index] ?? [], only));
  const total = (key: keyof SpanCounts): number => counts.reduce((sum, count) => sum + count[key], 0);
  const [right, judged, labelled] = [total("right"), total("found"), total("labelled")];
  return {
    right,
    found: judged,
    labelled,
    precision: right / (judged || 1),
    recall: right / (labelled || 1),
    f1: (2 * right) / (judged + labelled || 1),
  };
}
