// What the form engine shows and checks. Instruments and class activities are both made of it.

/** Someone's wording in any number of languages, by language tag. */
export type Text = Record<string, string>;

/** An item is shown only while an earlier one has one of these answers: ratings, or ids of options. */
export type Condition = { item: string; anyOf: (number | string)[] };

/** A keyword's rating on a form is the weighted mean of the answered items that are tagged with it. */
export type Tag = { keyword: string; weight: number };

/** `labels` names each whole point from `min` to `max`. */
export type Scale = { min: number; max: number; labels: Text[] };

export type Option = { id: string; text: Text };

type Common = { id: string; text: Text; hint?: Text; required?: boolean; showIf?: Condition };

export type RatingItem = Common & {
  type: "rating";
  scale: Scale;
  /** What each point looks like for this item, which makes it a row of a rubric. */
  descriptors?: Text[];
  /** The lowest point is the best. */
  reverse?: boolean;
  /** Offers "not applicable", which answers the item and gives no score. */
  notApplicable?: boolean;
  tags?: Tag[];
  /** Its weight in the score of its section and of the form; 1 if absent. */
  weight?: number;
};

export type ChoiceItem = Common & {
  type: "single" | "multiple";
  options: Option[];
  /** The right options, which make it a quiz question. Never sent to whoever answers. */
  correct?: string[];
  tags?: Tag[];
  /** A single choice that sorts students into the groups of a feedback report. */
  group?: boolean;
};

export type NumberItem = Common & { type: "number"; min?: number; max?: number; whole?: boolean };

/** In student feedback, a comment. In an interview guide, a question with room for notes. */
export type TextItem = Common & { type: "text" };

export type Item = RatingItem | ChoiceItem | NumberItem | TextItem;

/** The five stages of a blended course. */
export const STAGES = ["before-class", "in-class", "after-class", "assessment", "feedback"] as const;
export type Stage = (typeof STAGES)[number];

/** In a feedback report, each section with ratings is an indicator. */
export type Section = { id: string; title: Text; stage?: Stage; items: Item[] };

export type Form = {
  /** The first is the one that every text has. */
  languages: string[];
  title: Text;
  introduction?: Text;
  sections: Section[];
};

export const NOT_APPLICABLE = "n/a";
export const MAX_TEXT_LENGTH = 2000;

/** A number for a rating or a number, an option's id, several options' ids, text, or `NOT_APPLICABLE`. */
export type Answer = number | string | string[];

/** By item id. A skipped item is absent. */
export type Answers = Record<string, Answer>;

/** In the order that the form shows them. */
export function itemsOf(form: Pick<Form, "sections">): Item[] {
  // Several times as fast as `flatMap`, and every saved form comes here.
  return ([] as Item[]).concat(...form.sections.map((section) => section.items));
}

/** The wording in a language, in another variety of it, or else in any that the text has. */
export function textIn(text: Text, language: string): string {
  if (text[language]) return text[language];
  const base = (tag: string): string | undefined => tag.split("-")[0];
  const written = Object.entries(text).filter(([, wording]) => wording);
  return (written.find(([tag]) => base(tag) === base(language)) ?? written[0])?.[1] ?? "";
}
