import {
  type Form,
  type Item,
  itemsOf,
  type RatingItem,
  type Scale,
  type Section,
  type Text,
} from "@teachline/domain/form/form";
import type { Place } from "@teachline/domain/form/form-problem";
import { mapTexts } from "@teachline/domain/form/form-texts";

export type Step = -1 | 1;

/** A copy with `count` entries from `at` replaced. */
export function spliced<Entry>(list: Entry[], at: number, count: number, ...entries: Entry[]): Entry[] {
  return [...list.slice(0, at), ...entries, ...list.slice(at + count)];
}

export function moved<Entry>(list: Entry[], at: number, step: Step): Entry[] {
  if (at + step < 0 || at + step >= list.length) return list;
  return spliced(spliced(list, at, 1), at + step, 0, ...list.slice(at, at + 1));
}

export function withSection(form: Form, at: number, change: (section: Section) => Partial<Section>): Form {
  return {
    ...form,
    sections: form.sections.map((section, index) => (index === at ? { ...section, ...change(section) } : section)),
  };
}

function mapItems(form: Form, change: (item: Item) => Item): Form {
  return { ...form, sections: form.sections.map((section) => ({ ...section, items: section.items.map(change) })) };
}

/** If its scale now starts elsewhere, skip logic that depends on it keeps to the same labels. */
export function withItem(form: Form, next: Item): Form {
  const before = itemsOf(form).find(({ id }) => id === next.id);
  const shift = before?.type === "rating" && next.type === "rating" ? next.scale.min - before.scale.min : 0;
  return mapItems(form, (item) => {
    if (item.id === next.id) return next;
    if (shift === 0 || item.showIf?.item !== next.id) return item;
    const anyOf = item.showIf.anyOf.map((value) => (typeof value === "number" ? value + shift : value));
    return { ...item, showIf: { item: next.id, anyOf } };
  });
}

/** Past the end of its section, an item goes into the neighbouring one. */
export function moveItem(form: Form, { section, item }: Required<Place>, step: Step): Form {
  const items = form.sections[section]?.items ?? [];
  if (items[item + step]) return withSection(form, section, () => ({ items: moved(items, item, step) }));
  if (!form.sections[section + step]) return form;
  const without = withSection(form, section, () => ({ items: spliced(items, item, 1) }));
  return withSection(without, section + step, (next) => ({
    items: spliced(next.items, step === 1 ? 0 : next.items.length, 0, ...items.slice(item, item + 1)),
  }));
}

/** Its descriptors keep in step with the points. */
export function withScale(item: RatingItem, { min, labels }: Omit<Scale, "max">): RatingItem {
  const descriptors = item.descriptors && labels.map((_, at) => item.descriptors?.[at] ?? {});
  return { ...item, scale: { min, max: min + labels.length - 1, labels }, descriptors };
}

export function isOnScale(item: Item, scale: Scale): item is RatingItem {
  const spelling = ({ min, labels }: Scale): string =>
    JSON.stringify([min, labels.map((label) => Object.entries(label).sort())]);
  return item.type === "rating" && spelling(item.scale) === spelling(scale);
}

/** Rewords every rating that is on this very scale. */
export function relabel(form: Form, scale: Scale, labels: Text[]): Form {
  return mapItems(form, (item) => (isOnScale(item, scale) ? withScale(item, { min: scale.min, labels }) : item));
}

export function reworded(text: Text, language: string, wording: string): Text {
  return Object.fromEntries(Object.entries({ ...text, [language]: wording }).filter(([, each]) => each));
}

export function withoutLanguage(form: Form, language: string): Form {
  const languages = form.languages.filter((tag) => tag !== language);
  return { ...mapTexts(form, ({ text }) => reworded(text, language, "")), languages };
}
