import type { Localized } from "../locale";
import { Refusal } from "../refusal";
import type { Form, Item } from "./form";

/** Indexes from 0: of a section, and of an item within it. With neither, the form as a whole. */
export type Place = { section?: number; item?: number };

export type FormProblem = { place: Place; text: Localized };

export function problem(place: Place, en: string, zh: string): FormProblem {
  return { place, text: { en, zh } };
}

export function placedItems(form: Form): { item: Item; place: Required<Place> }[] {
  return form.sections.flatMap(({ items }, section) =>
    items.map((item, at) => ({ item, place: { section, item: at } })),
  );
}

/** The number that the editor shows: "2" for a section, "2.3" for its third item. */
export function numberOf({ section, item }: Place): string {
  return [section, item].flatMap((index) => (index === undefined ? [] : index + 1)).join(".");
}

export function describeProblem({ place, text }: FormProblem): Localized {
  const number = numberOf(place);
  if (place.item !== undefined) return { en: `Item ${number}: ${text.en}`, zh: `第 ${number} 题：${text.zh}` };
  return number ? { en: `Section ${number}: ${text.en}`, zh: `第 ${number} 部分：${text.zh}` } : text;
}

/** Names the first problem, and counts the rest. */
export function refuseProblems([first, ...rest]: FormProblem[]): void {
  if (!first) return;
  const { en, zh } = describeProblem(first);
  if (rest.length === 0) throw new Refusal("invalid", { en, zh });
  throw new Refusal("invalid", {
    en: `${en} Other problems: ${rest.length}.`,
    zh: `${zh}另有 ${rest.length} 处问题。`,
  });
}

/** Each value that occurs more than once, once. */
export function repeated<Value>(values: Value[]): Value[] {
  const seen = new Set<Value>();
  return [...new Set(values.filter((value) => seen.has(value) || !seen.add(value)))];
}
