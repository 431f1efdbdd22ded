import { type DrawnQuestion, QUIZ_RULES } from "@teachline/domain/assessment";
import { type ChoiceItem, type Form, itemsOf } from "@teachline/domain/form/form";
import { groupBy } from "@teachline/domain/group-by";
import type { Random } from "@teachline/stats/random";

export const questionsOf = (quiz: Form): ChoiceItem[] => itemsOf(quiz).filter((item) => "options" in item);

/** The questions that test each keyword, for the keywords that have enough of them for a rating. */
export function testedKeywords(
  questions: ChoiceItem[],
): { keyword: string; parts: { id: string; weight: number }[] }[] {
  const parts = questions.flatMap(({ id, tags = [] }) => tags.map((tag) => ({ id, ...tag })));
  return [...groupBy(parts, (part) => part.keyword)]
    .map(([keyword, own]) => ({ keyword, parts: own }))
    .filter((tested) => tested.parts.length >= QUIZ_RULES.fewestQuestions);
}

/** Takes questions, the least seen first, while they test a keyword that lacks its share. `seen` has an id for each time. */
export function drawQuestions(quiz: Form, seen: string[], random: Random): DrawnQuestion[] {
  const timesSeen = ({ id }: ChoiceItem): number => seen.filter((other) => other === id).length;
  const counts = new Map<string, number>();
  const drawn: DrawnQuestion[] = [];
  for (const { id, tags = [], options } of random
    .shuffle(questionsOf(quiz))
    .sort((a, b) => timesSeen(a) - timesSeen(b))) {
    if (tags.every(({ keyword }) => (counts.get(keyword) ?? 0) >= QUIZ_RULES.questionsPerKeyword)) continue;
    for (const { keyword } of tags) counts.set(keyword, (counts.get(keyword) ?? 0) + 1);
    drawn.push({ item: id, options: random.shuffle(options).map((option) => option.id) });
  }
  return random.shuffle(drawn);
}

/** The drawn questions with their key. Questions and options are renamed by place, as an author's ids may hint at it. */
export function paperOf(quiz: Form, drawn: DrawnQuestion[]): ChoiceItem[] {
  const pool = new Map(questionsOf(quiz).map((item) => [item.id, item]));
  return drawn.map((question, at) => {
    const { type, text, hint, tags, options, correct = [] } = pool.get(question.item) as ChoiceItem;
    const placeOf = (id: string): string => `o${question.options.indexOf(id) + 1}`;
    const ordered = options.toSorted((a, b) => question.options.indexOf(a.id) - question.options.indexOf(b.id));
    const renamed = ordered.map((option) => ({ id: placeOf(option.id), text: option.text }));
    return { id: `q${at + 1}`, type, text, hint, tags, options: renamed, correct: correct.map(placeOf) };
  });
}
