import type { InstrumentItem } from "@teachline/domain/instrument";

/** A point of the scale for each item that was not skipped, by item id. */
export type Answers = Record<string, number>;

export function withAnswer(answers: Answers, itemId: string, point: number | undefined): Answers {
  const { [itemId]: _, ...others } = answers;
  return point === undefined ? others : { ...others, [itemId]: point };
}

export function countAnswers(items: InstrumentItem[], answers: Answers): { answered: number; total: number } {
  return { answered: items.filter((item) => item.id in answers).length, total: items.length };
}
