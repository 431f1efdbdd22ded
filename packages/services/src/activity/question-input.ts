import { OPTION_LETTERS, QUESTION_TYPES, type Question } from "@teachline/domain/activity/question";
import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import { z } from "zod";
import { freeText } from "../inputs";

export const questionInput = z.object({
  type: z.enum(QUESTION_TYPES),
  text: freeText(1000).min(1),
  options: z.array(freeText(300).min(1)).max(OPTION_LETTERS.length).default([]),
  correct: z.array(z.int().min(0)).max(OPTION_LETTERS.length).default([]),
});

function problemOf({ type, options, correct }: Question): Localized | null {
  if (type === "number" || type === "text") return null;
  if (options.length < 2) return { en: "Give at least two options.", zh: "请至少给出两个选项。" };
  if (correct.some((index) => index >= options.length)) {
    return { en: "The right answer is not one of the options.", zh: "正确答案不在选项之中。" };
  }
  if (type !== "single" || correct.length <= 1) return null;
  return { en: "A single choice has only one right answer.", zh: "单选题只能有一个正确答案。" };
}

export function readQuestionInput(question: Question): Question {
  const problem = problemOf(question);
  if (!problem) return question;
  throw new Refusal("invalid", { en: `“${question.text}”: ${problem.en}`, zh: `“${question.text}”：${problem.zh}` });
}
