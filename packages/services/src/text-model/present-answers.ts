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
  return { entities: entities.map(({ start, end, type }) => ({ start, end, type, text: text.slice(start, end) })) };
}

// Fields are named one by one: spreading objects here costs a twentieth of what the small model does.
export function presentIndicator(text: string, answer: Classification): IndicatorAnswer {
  const { indicator, group, confidence } = likely(answer);
  const words = answer.words.map(({ start, end, weight }) => ({ start, end, weight, text: text.slice(start, end) }));
  return { indicator, group, confidence, runnersUp: answer.runnersUp.map(likely), words, skipped: answer.skipped };
}

// A model from `teachline evaluate` may have labels of its own, which are in no group.
function likely({ label, confidence }: Pick<Classification, "label" | "confidence">): Likely {
  return { indicator: label, group: label && INDICATORS.includes(label) ? groupOf(label) : null, confidence };
}
