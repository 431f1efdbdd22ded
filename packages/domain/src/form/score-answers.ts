import { toLevel } from "../evidence";
import { answerTo } from "./check-answers";
import { type Answer, type Answers, type ChoiceItem, type Form, type Item, itemsOf, type RatingItem } from "./form";

export type ScaledScore = { score: number; min: number; max: number };
export type KeywordRating = ScaledScore & { target: string };

/** A rating with the best point highest. */
export function upright(item: RatingItem, rating: number): number {
  return item.reverse ? item.scale.min + item.scale.max - rating : rating;
}

/** A quiz question is right when exactly its right options are chosen. */
export function isRight(item: ChoiceItem, answer: Answer | undefined): boolean {
  const chosen = [answer ?? []].flat();
  return chosen.length === item.correct?.length && item.correct.every((id) => chosen.includes(id));
}

/** The form as whoever answers it may see it. */
export function withoutKey<Shown extends Form>(form: Shown): Shown {
  const hide = (item: Item): Item => ("correct" in item ? { ...item, correct: undefined } : item);
  return { ...form, sections: form.sections.map((section) => ({ ...section, items: section.items.map(hide) })) };
}

/**
 * One rating for each keyword: the weighted mean of the rating items tagged with it. It stays on their scale if they
 * share one. The answers may be a group's means.
 */
export function keywordRatings(form: Pick<Form, "sections">, answers: Answers): KeywordRating[] {
  const byKeyword = new Map<string, (ScaledScore & { weight: number })[]>();
  for (const item of itemsOf(form)) {
    const answer = answerTo(answers, item.id);
    if (item.type !== "rating" || typeof answer !== "number") continue;
    const { min, max } = item.scale;
    for (const { keyword, weight } of item.tags ?? []) {
      byKeyword.set(keyword, [...(byKeyword.get(keyword) ?? []), { score: upright(item, answer), min, max, weight }]);
    }
  }
  return [...byKeyword].map(([target, parts]) => {
    const [first] = parts;
    const shared = first && parts.every(({ min, max }) => min === first.min && max === first.max);
    const { min, max } = shared ? first : { min: 0, max: 100 };
    let sum = 0;
    let weights = 0;
    for (const part of parts) {
      sum += part.weight * (shared ? part.score : toLevel(part.score, part.min, part.max));
      weights += part.weight;
    }
    return { target, score: Number((sum / weights).toFixed(6)), min, max };
  });
}
