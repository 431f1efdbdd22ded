import type { Localized } from "../locale";
import type { Form, Item, Text } from "./form";
import type { Place } from "./form-problem";

export type PlacedText = { text: Text; place: Place; name: Localized };

type Rewrite = (found: PlacedText) => Text;

export const isBlank = (text: Text): boolean => Object.values(text).every((wording) => !wording.trim());

/** An optional text that is blank in every language is left out. */
function optional(text: Text | undefined, place: Place, name: Localized, rewrite: Rewrite): Text | undefined {
  return text && !isBlank(text) ? rewrite({ text, place, name }) : undefined;
}

function mapItem(item: Item, place: Place, rewrite: Rewrite): Item {
  const one = (text: Text, en: string, zh: string): Text => rewrite({ text, place, name: { en, zh } });
  const text = one(item.text, "The question", "题目");
  const hint = optional(item.hint, place, { en: "The hint", zh: "提示" }, rewrite);
  if (item.type === "rating") {
    const { min } = item.scale;
    const labels = item.scale.labels.map((label, at) => one(label, `The label of ${min + at}`, `${min + at} 分的名称`));
    const descriptors = item.descriptors?.map((descriptor, at) =>
      one(descriptor, `The descriptor of ${min + at}`, `${min + at} 分的等级描述`),
    );
    return { ...item, text, hint, scale: { ...item.scale, labels }, descriptors };
  }
  if (!("options" in item)) return { ...item, text, hint };
  const options = item.options.map((option, at) => ({
    ...option,
    text: one(option.text, `Option ${at + 1}`, `第 ${at + 1} 个选项`),
  }));
  return { ...item, text, hint, options };
}

/** The form with every text rewritten, in reading order. */
export function mapTexts(form: Form, rewrite: Rewrite): Form {
  return {
    ...form,
    title: rewrite({ text: form.title, place: {}, name: { en: "The title", zh: "量表名称" } }),
    introduction: optional(form.introduction, {}, { en: "The introduction", zh: "填写说明" }, rewrite),
    sections: form.sections.map((part, section) => ({
      ...part,
      title: rewrite({ text: part.title, place: { section }, name: { en: "The title", zh: "标题" } }),
      items: part.items.map((item, at) => mapItem(item, { section, item: at }, rewrite)),
    })),
  };
}

export function textsOf(form: Form): PlacedText[] {
  const texts: PlacedText[] = [];
  mapTexts(form, (found) => {
    texts.push(found);
    return found.text;
  });
  return texts;
}

/** The texts that are written in some language, but not in this one. */
export function untranslated(form: Form, language: string): PlacedText[] {
  return textsOf(form).filter(({ text }) => !isBlank(text) && !text[language]?.trim());
}

/** Every text trimmed, and in the form's languages and their order, since `textIn` falls back on the earliest. */
export function tidyTexts(form: Form): Form {
  return mapTexts(form, ({ text }) =>
    Object.fromEntries(form.languages.map((tag) => [tag, text[tag]?.trim()]).filter(([, wording]) => wording)),
  );
}
