import { OPTION_LETTERS, toQuestion } from "@teachline/domain/activity/question";
import type { Item } from "@teachline/domain/form/form";
import type { Results } from "../with-course";

/** `name` is an option's letter or a rating's point, and empty for a written answer. */
export type Bar = { name: string; text: string; count: number; right: boolean };

/** One for each option or point, or else for each distinct written answer, the commonest first. */
export function barsOf(item: Item, index: number, { tally, written }: Results): Bar[] {
  const given = written[item.id];
  if (given) return given.answers.map(({ answer, count }) => ({ name: "", text: String(answer), count, right: false }));
  const { options, correct } = toQuestion(item);
  return options.map((text, option) => ({
    name: item.type === "rating" ? String(item.scale.min + option) : OPTION_LETTERS.charAt(option),
    text,
    count: tally.items[index]?.counts[option] ?? 0,
    right: correct.includes(option),
  }));
}
