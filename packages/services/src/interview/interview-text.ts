import { answerTo } from "@teachline/domain/form/check-answers";
import { type Answers, itemsOf } from "@teachline/domain/form/form";
import type { Instrument } from "@teachline/domain/instrument";

/** It leaves out the guide's questions, whose words are not the teacher's. */
export function interviewText(guide: Instrument | null | undefined, answers: Answers, notes: string): string {
  const items = guide ? itemsOf(guide) : [];
  return [...items.map((item) => (item.type === "text" ? (answerTo(answers, item.id) ?? "") : "")), notes].join("\n");
}
