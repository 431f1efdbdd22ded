import type { Question } from "@teachline/domain/activity/question";

export const BLANK_QUESTION: Question = { type: "single", text: "", options: ["", "", "", ""], correct: [] };

/** Without the options that were left empty, or that its type does not use. */
export function tidyQuestion({ type, text, options, correct }: Question): Question {
  const kept =
    type === "number" || type === "text" ? [] : [...options.keys()].filter((index) => options[index]?.trim());
  return {
    type,
    text,
    options: kept.map((index) => options[index] ?? ""),
    correct: type === "rating" ? [] : kept.flatMap((index, place) => (correct.includes(index) ? [place] : [])),
  };
}
