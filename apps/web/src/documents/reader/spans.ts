import type { Entity } from "@teachline/domain/entities";
import { escapeRegExp } from "@teachline/domain/escape-reg-exp";

export type Span = Pick<Entity, "start" | "end">;
export type Edge = keyof Span;

/** What an entity grows or shrinks by: a Latin word, a number, or any other character as a reader sees it. */
function unitsOf(text: string): Span[] {
  const units: Span[] = [];
  let inWord = false;
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    const last = units.at(-1);
    const isLetter = /^[\p{Script=Latin}\d]/u.test(segment);
    if (last && inWord && isLetter) last.end = index + segment.length;
    else if (segment.trim()) units.push({ start: index, end: index + segment.length });
    inWord = isLetter;
  }
  return units;
}

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** A selection widened to whole units, without the spaces around it. Null if it holds nothing else. */
export function snap(text: string, selected: Span): Span | null {
  const touched = unitsOf(text).filter((unit) => overlap(unit, selected));
  const [first, last] = [touched[0], touched.at(-1)];
  return first && last ? { start: first.start, end: last.end } : null;
}

/** With one edge moved by a unit. Null where it would be empty, leave the text or run into one of `others`. */
export function nudge(text: string, entity: Entity, edge: Edge, step: -1 | 1, others: Span[]): Entity | null {
  const stops = unitsOf(text).map((unit) => unit[edge]);
  const stop = step > 0 ? stops.find((at) => at > entity[edge]) : stops.findLast((at) => at < entity[edge]);
  if (stop === undefined) return null;
  const moved = { ...entity, [edge]: stop };
  return moved.start < moved.end && !others.some((other) => overlap(other, moved)) ? moved : null;
}

/** In order. It takes the place of any that it overlaps. */
export function withEntity(entities: Entity[], added: Entity): Entity[] {
  return [...entities.filter((entity) => !overlap(entity, added)), added].sort((a, b) => a.start - b.start);
}

/** Where typed words stand in the text, in any case: the first place that no entity has taken, or else the first. */
export function findWords(text: string, words: string, taken: Span[]): Span | null {
  if (!words.trim()) return null;
  const pattern = new RegExp(escapeRegExp(words.trim()), "giu");
  const places = [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
  const whole = places.filter((place) => {
    const snapped = snap(text, place);
    return snapped?.start === place.start && snapped.end === place.end;
  });
  const choices = whole.length > 0 ? whole : places;
  return choices.find((place) => !taken.some((span) => overlap(span, place))) ?? choices[0] ?? null;
}
