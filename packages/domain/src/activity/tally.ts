import { answerTo } from "../form/check-answers";
import type { Answers, Item } from "../form/form";
import { isRight } from "../form/score-answers";
import { isChoice, isMarked } from "./activity";

/** `counts` has one for each option, or for each point of a scale. */
export type ItemTally = { answered: number; right: number; counts: number[] };

/** Running sums, so that showing a poll costs the same after 2,000 answers as after two. */
export type Tally = {
  /** In the form's order. */
  items: ItemTally[];
  /** How many responses had none right, one right, and so on. */
  scores: number[];
};

function choicesOf(item: Item): (string | number)[] {
  if (isChoice(item)) return item.options.map((option) => option.id);
  return item.type === "rating" ? item.scale.labels.map((_, index) => item.scale.min + index) : [];
}

export function emptyTally(items: Item[]): Tally {
  return {
    items: items.map((item) => ({ answered: 0, right: 0, counts: choicesOf(item).map(() => 0) })),
    scores: Array(items.filter(isMarked).length + 1).fill(0),
  };
}

/** Whether each question that has a right answer got it, by item id. */
export function marksOf(items: Item[], answers: Answers): Record<string, boolean> {
  return Object.fromEntries(items.filter(isMarked).map((item) => [item.id, isRight(item, answerTo(answers, item.id))]));
}

export function addToTally(tally: Tally, items: Item[], answers: Answers): void {
  const marks = marksOf(items, answers);
  for (const [index, item] of items.entries()) {
    const [answer, sums] = [answerTo(answers, item.id), tally.items[index]];
    if (answer === undefined || !sums) continue;
    const [chosen, choices] = [new Set<unknown>([answer].flat()), choicesOf(item)];
    sums.answered++;
    if (marks[item.id]) sums.right++;
    sums.counts = sums.counts.map((count, choice) => count + Number(chosen.has(choices[choice])));
  }
  const score = Object.values(marks).filter(Boolean).length;
  tally.scores[score] = (tally.scores[score] ?? 0) + 1;
}

/** The share of all marks that were earned; null without a marked question or a response. */
export function shareRight({ scores }: Tally): number | null {
  const possible = (scores.length - 1) * scores.reduce((sum, count) => sum + count, 0);
  return possible === 0 ? null : scores.reduce((sum, count, score) => sum + count * score, 0) / possible;
}
