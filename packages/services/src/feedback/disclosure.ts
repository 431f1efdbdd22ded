// The one place that decides which students' answers may be shown together. Whatever it returns is safe to add up in
// any way, because it cuts the answers into disjoint sets of five or more students and every figure is a sum of those.

import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import { answerTo, shownItems } from "@teachline/domain/form/check-answers";
import { type Answers, type Form, itemsOf } from "@teachline/domain/form/form";
import { MIN_GROUP_SIZE } from "@teachline/domain/student-protocol";
import { withoutRarePairs } from "@teachline/stats/alpha";
import { sum } from "simple-statistics";

/** `form` tells a teacher's forms apart. Two forms with one `cohort`, such as a class, may be answered by the same students. */
export type Response = { form: string | number; cohort: string; answers: Answers };

/** The fewest students who could have given these responses. */
export function headcount(responses: Response[]): number {
  const byForm = new Map<string, number>();
  const byCohort = new Map<string, number>();
  for (const { form, cohort } of responses) {
    const count = (byForm.get(`${form} ${cohort}`) ?? 0) + 1;
    byForm.set(`${form} ${cohort}`, count);
    byCohort.set(cohort, Math.max(count, byCohort.get(cohort) ?? 0));
  }
  return sum([...byCohort.values()]);
}

const isEnough = (responses: Response[]): boolean => headcount(responses) >= MIN_GROUP_SIZE;

/** One teacher's classes: each large one by itself, and the small ones as a pool if together they are enough. */
export function poolSmallClasses<One extends Response>(classes: One[][]): { shown: One[][]; withheld: One[] } {
  const shown = classes.filter(isEnough);
  const pool = classes.filter((responses) => !isEnough(responses)).flat();
  return isEnough(pool) ? { shown: [...shown, pool], withheld: [] } : { shown, withheld: pool };
}

/** The answers of one shown set, less the items that too few answered and the group labels that could single anyone out. */
export function conceal(form: Form, given: Response[]): Answers[] {
  const responses = given.map((response) => ({ ...response, answers: { ...response.answers } }));
  const items = itemsOf(form);
  const groups = groupQuestions(form);
  for (const { id, type } of items) {
    if (type === "text" || groups.includes(id)) continue;
    // "Not applicable" is an answer, but hides no rating.
    const answered = responses.filter(({ answers }) =>
      type === "rating" ? typeof answers[id] === "number" : Object.hasOwn(answers, id),
    );
    if (!isEnough(answered)) erase(responses, [id]);
  }
  const hasRated = ({ answers }: Response): boolean =>
    items.some(({ id, type }) => type === "rating" && typeof answers[id] === "number");
  erase(
    responses.filter((response) => !hasRated(response)),
    groups,
  );
  splitByGroups(responses.filter(hasRated), groups);
  return responses.map((response) => response.answers);
}

/** Five may rate each of two items and only two of them both, so the sums that span items have a minimum of their own. */
export function concealSums(tally: FeedbackTally): FeedbackTally {
  const { pairs, uniform } = tally;
  return {
    ...tally,
    pairs: withoutRarePairs(pairs, MIN_GROUP_SIZE),
    uniform: uniform[0] >= MIN_GROUP_SIZE ? uniform : [0, 0],
  };
}

/** A question that skip logic put to too few would tell what a comment's author answered before. Its `itemId` is empty. */
export function commentsOf(form: Form, responses: Response[]): { itemId: string; text: string }[] {
  return itemsOf(form).flatMap((item) => {
    if (item.type !== "text") return [];
    const asked = item.showIf ? responses.filter(({ answers }) => shownItems(form, answers).includes(item)) : responses;
    const itemId = isEnough(asked) ? item.id : "";
    return responses
      .flatMap(({ answers }) => answerTo(answers, item.id) ?? [])
      .map((text) => ({ itemId, text: String(text) }));
  });
}

/** What is kept of answers that are never shown: nothing that hints at their class or their author. */
export function strip(form: Form, { answers }: Response): Answers {
  const ratings = new Set(itemsOf(form).flatMap(({ id, type }) => (type === "rating" ? id : [])));
  return Object.fromEntries(Object.entries(answers).filter(([id]) => ratings.has(id)));
}

function groupQuestions(form: Form): string[] {
  return itemsOf(form).flatMap((item) => (item.type === "single" && item.group ? item.id : []));
}

function erase(responses: Response[], itemIds: string[]): void {
  for (const { answers } of responses) for (const id of itemIds) delete answers[id];
}

/**
 * Splits by the first question, then each part by the next. Treating the questions apart would not do: six first-years
 * less the five of them who are day students is one student.
 */
function splitByGroups(responses: Response[], [question, ...later]: string[]): void {
  if (question === undefined) return;
  const labels = [...new Set(responses.map(({ answers }) => answers[question]))].filter(Boolean).sort();
  const cells = labels
    .map((label) => responses.filter(({ answers }) => answers[question] === label))
    .filter(isEnough)
    .sort((a, b) => b.length - a.length);
  const outside = (): Response[] => {
    const labelled = new Set(cells.flat());
    return responses.filter((response) => !labelled.has(response));
  };
  // The total less the shown groups is a group too.
  if (outside().length > 0 && !isEnough(outside())) cells.pop();
  const rest = outside();
  erase(rest, [question]);
  for (const part of [...cells, rest]) splitByGroups(part, later);
}
