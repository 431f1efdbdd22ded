import { type Item, type Text, textIn } from "../form/form";
import type { Locale } from "../locale";
import { isChoice } from "./activity";

export const OPTION_LETTERS = "ABCDEFGHIJ";
export const QUESTION_TYPES = ["single", "multiple", "number", "text", "rating"] as const;

/** A question as a teacher types it, in one language. */
export type Question = {
  type: Item["type"];
  text: string;
  /** A choice's options, or the names of a rating's points from 1 upwards. */
  options: string[];
  /** Indexes into `options`. */
  correct: number[];
};

export const RATING_POINTS: Record<Locale, string[]> = {
  en: ["Not at all", "A little", "Partly", "Mostly", "Fully"],
  zh: ["完全没有", "少许", "一半左右", "大部分", "完全"],
};

/** Only tags the text, so that a screen reader picks the right voice. */
export function languageOf(text: string): Locale {
  return /\p{Script=Han}/u.test(text) ? "zh" : "en";
}

export function wording(text: Text | undefined): string {
  return text ? textIn(text, "") : "";
}

export function toItem({ type, text, options, correct }: Question, id = "q1", language = languageOf(text)): Item {
  const written = (words: string): Text => ({ [language]: words.trim() });
  const common = { id, text: written(text) };
  if (type === "number" || type === "text") return { ...common, type };
  if (type === "rating") {
    return { ...common, type, scale: { min: 1, max: options.length, labels: options.map(written) } };
  }
  return {
    ...common,
    type,
    options: options.map((option, index) => ({ id: OPTION_LETTERS.charAt(index), text: written(option) })),
    ...(correct.length > 0 && { correct: [...OPTION_LETTERS].filter((_, index) => correct.includes(index)) }),
  };
}

export function toQuestion(item: Item): Question {
  const question = { type: item.type, text: wording(item.text), options: [], correct: [] };
  if (item.type === "rating") return { ...question, options: item.scale.labels.map(wording) };
  if (!isChoice(item)) return question;
  return {
    ...question,
    options: item.options.map((option) => wording(option.text)),
    correct: item.options.flatMap((option, index) => (item.correct?.includes(option.id) ? [index] : [])),
  };
}
