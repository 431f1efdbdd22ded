import { answerProblem, answerTo, shownItems } from "@teachline/domain/form/check-answers";
import type { Answer, Answers, Form, Item, Section } from "@teachline/domain/form/form";

export type Count = { answered: number; total: number };

export function withAnswer(answers: Answers, itemId: string, answer: Answer | undefined): Answers {
  const { [itemId]: _, ...others } = answers;
  return answer === undefined ? others : { ...others, [itemId]: answer };
}

/** The sections with the items that skip logic shows, less those that it empties. */
export function shownSections(form: Form, answers: Answers): Section[] {
  const shown = new Set(shownItems(form, answers));
  return form.sections
    .map((section) => ({ ...section, items: section.items.filter((item) => shown.has(item)) }))
    .filter((section) => section.items.length > 0);
}

/** Without the answers that skip logic has hidden again. */
export function shownAnswers(form: Form, answers: Answers): Answers {
  return shownItems(form, answers).reduce((kept, { id }) => withAnswer(kept, id, answerTo(answers, id)), {});
}

export function countAnswers(items: Item[], answers: Answers): Count {
  return { answered: items.filter((item) => answerTo(answers, item.id) !== undefined).length, total: items.length };
}

export function hasProblems(form: Form, answers: Answers): boolean {
  return shownItems(form, answers).some((item) => answerProblem(item, answerTo(answers, item.id)));
}

/** Text that is no number stays text, so that the item can say so. A Chinese keyboard may give full-width digits. */
export function readNumber(typed: string): Answer | undefined {
  const plain = typed.normalize("NFKC").trim().replace("。", ".");
  if (plain === "") return undefined;
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : typed;
}
