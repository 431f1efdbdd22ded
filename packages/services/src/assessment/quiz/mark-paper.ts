import { QUIZ_RULES } from "@teachline/domain/assessment";
import { answerTo } from "@teachline/domain/form/check-answers";
import type { Answers, ChoiceItem } from "@teachline/domain/form/form";
import { isRight, type KeywordRating } from "@teachline/domain/form/score-answers";
import { testedKeywords } from "./draw-questions";

export type Marking = { marks: Record<string, boolean>; ratings: KeywordRating[] };

/** A blind guess picks one option, or for a multiple choice any set of them but the empty one. */
function chanceOf({ type, options }: ChoiceItem): number {
  return 1 / (type === "single" ? options.length : 2 ** options.length - 1);
}

/**
 * rating = top × max(0, (right − chance) / (all − chance)), each a sum over a keyword's questions by their weights:
 * the usual correction for guessing. An unanswered question is wrong.
 */
export function markPaper(paper: ChoiceItem[], answers: Answers): Marking {
  const marks = Object.fromEntries(paper.map((item) => [item.id, isRight(item, answerTo(answers, item.id))]));
  const chances = new Map(paper.map((item) => [item.id, chanceOf(item)]));
  const ratings = testedKeywords(paper).map(({ keyword, parts }) => {
    let earned = 0;
    let possible = 0;
    for (const { id, weight } of parts) {
      const chance = chances.get(id) as number;
      earned += weight * (Number(marks[id]) - chance);
      possible += weight * (1 - chance);
    }
    const score = Math.round((QUIZ_RULES.topRating * Math.max(0, earned)) / possible);
    return { target: keyword, score, min: 0, max: 100 };
  });
  return { marks, ratings };
}
