import type { Entity } from "@teachline/domain/entities";
import {
  type Classification,
  groupOf,
  INDICATORS,
  type Indicator,
  type IndicatorGroup,
} from "@teachline/domain/indicators";

/** Each span has its `text`, since few languages count offsets in UTF-16 as JavaScript does. */
type Quoted<Span> = Span & { text: string };
type Likely = { indicator: Indicator | null; group: IndicatorGroup | null; confidence: number };

export type EntitiesAnswer = { entities: Quoted<Entity>[] };
export type IndicatorAnswer = Likely & {
  runnersUp: Likely[];
  words: Quoted<Classification["words"][number]>[];
  skipped?: Classification["skipped"];
};

export function presentEntities(text: string, entities: Entity[]): EntitiesAnswer {
  return { entities: quoted(text, entities) };
}

export function presentIndicator(text: string, answer: Classification): IndicatorAnswer {
  const { runnersUp, words, skipped } = answer;
  return {
    ...likely(answer),
    runnersUp: runnersUp.map(likely),
    words: quoted(text, words),
    ...(skipped && { skipped }),
  };
}

function quoted<Span extends { start: number; end: number }>(text: string, spans: Span[]): Quoted<Span>[] {
  return spans.map((span) => ({ ...span, text: text.slice(span.start, span.end) }));
}

// A model from `teachline evaluate` may have labels of its own, which are in no group.
function likely({ label, confidence }: Pick<Classification, "label" | "confidence">): Likely {
  return { indicator: label, group: label && INDICATORS.includes(label) ? groupOf(label) : null, confidence };
}
