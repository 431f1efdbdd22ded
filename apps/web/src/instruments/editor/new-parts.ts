import { itemTypesOf } from "@teachline/domain/form/check-kind";
import type { Form, Item, Option, Scale, Section } from "@teachline/domain/form/form";
import type { InstrumentKind } from "@teachline/domain/instrument";
import { v4 as uuid } from "uuid";
import { presetScale } from "./scale-presets";

/** A rubric row is a rating with descriptors. */
export type ItemShape = Item["type"] | "rubric";

export function shapesFor(kind: InstrumentKind): ItemShape[] {
  return itemTypesOf(kind).flatMap((type): ItemShape[] => (type === "rating" ? [type, "rubric"] : [type]));
}

export function shapeOf(item: Item): ItemShape {
  return item.type === "rating" && item.descriptors ? "rubric" : item.type;
}

/** Random, so that no later version gives a deleted item's id to another question, and no id hints at a quiz's key. */
const newId = (): string => `x${uuid().slice(0, 8)}`;

export const newOption = (): Option => ({ id: newId(), text: {} });
export const newSection = (): Section => ({ id: newId(), title: {}, items: [] });

/** The scale of the last rating among these items, or else the usual one for the kind. */
export function nextScale(items: Item[], kind: InstrumentKind, languages: string[]): Scale {
  const usual = kind === "feedback" ? "agreement" : kind === "self" ? "confidence" : "quality";
  return items.filter((item) => item.type === "rating").at(-1)?.scale ?? presetScale(usual, kind, languages);
}

/** The item in another shape, with whatever both shapes have. */
export function reshape(item: Item, shape: ItemShape, scale: Scale): Item {
  const { id, text, hint, required, showIf } = item;
  const common = { id, text, hint, required, showIf };
  if (shape === "number" || shape === "text") return { ...common, type: shape };
  if (shape === "single" || shape === "multiple") {
    if (!("options" in item)) return { ...common, type: shape, options: [newOption(), newOption()] };
    const correct = shape === "single" ? item.correct?.slice(0, 1) : item.correct;
    return { ...item, type: shape, correct, group: undefined };
  }
  const rating = item.type === "rating" ? item : { ...common, type: "rating" as const, scale };
  return { ...rating, descriptors: shape === "rubric" ? rating.scale.labels.map(() => ({})) : undefined };
}

export function newItem(shape: ItemShape, scale: Scale): Item {
  return reshape({ id: newId(), type: "text", text: {} }, shape, scale);
}

export function copyItem(item: Item): Item {
  return { ...item, id: newId() };
}

/** Skip logic within the section follows the copies. */
export function copySection(section: Section): Section {
  const ids = new Map(section.items.map(({ id }) => [id, newId()]));
  const copied = (id: string): string => ids.get(id) ?? id;
  const items = section.items.map((item) => ({
    ...item,
    id: copied(item.id),
    showIf: item.showIf && { ...item.showIf, item: copied(item.showIf.item) },
  }));
  return { ...section, id: newId(), items };
}

export function blankForm(kind: InstrumentKind, language: string, wording: string): Form {
  const title = { [language]: wording };
  const item = newItem(shapesFor(kind)[0] ?? "text", nextScale([], kind, [language]));
  return { languages: [language], title, sections: [{ ...newSection(), title, items: [item] }] };
}

/** Under a title that tells it from the original. */
export function asCopy(form: Form): Form {
  const marked = Object.entries(form.title).map(([tag, wording]) => [
    tag,
    wording && wording + (tag.startsWith("zh") ? "（副本）" : tag.startsWith("en") ? " (copy)" : " (2)"),
  ]);
  return { ...form, title: Object.fromEntries(marked) };
}
