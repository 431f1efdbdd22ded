import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import { type ChoiceItem, type Form, itemsOf, type Text } from "@teachline/domain/form/form";
import { sumBy } from "@teachline/domain/sum-by";
import { sampleFromSums } from "@teachline/stats/moments";
import { partsOf, sumLists } from "./sum-tallies";

type Named = { id: string; text: Text };

/**
 * Table 1 of Zhang and Zhang (2023): for each group of students, the shares of the grades 0 to 4 among all their
 * ratings. `weight` is the group's share of all the responses. Too small a group has no row.
 */
export type GroupTable = Named & { rows: (Named & { students: number; weight: number; shares: number[] })[] };

export type ChoiceFigures = Named & { answered: number; options: (Named & { count: number })[] };
export type NumberFigures = Named & { answered: number; mean: number; standardDeviation: number };

function countChoices({ id, text, options }: ChoiceItem, tallies: FeedbackTally[]): ChoiceFigures {
  const parts = partsOf(tallies, "choices", id);
  const chosen = sumLists(parts.map((part) => part.chosen));
  const answered = sumBy(parts, (part) => part.answered);
  return { id, text, answered, options: options.map((option, place) => ({ ...option, count: chosen[place] ?? 0 })) };
}

function choiceItems(form: Form): ChoiceItem[] {
  return itemsOf(form).filter((item) => "options" in item);
}

export function describeGroups(form: Form, tallies: FeedbackTally[], responses: number): GroupTable[] {
  return choiceItems(form)
    .filter((item) => item.group)
    .map((item) => {
      const { id, text, options } = countChoices(item, tallies);
      const parts = partsOf(tallies, "groups", id);
      const rows = options.flatMap(({ count: students, ...option }) => {
        const known = parts.filter((part) => Object.hasOwn(part, option.id));
        const grades = sumLists(known.map((part) => part[option.id] as number[]));
        const ratings = sumBy(grades, (count) => count);
        if (ratings === 0) return [];
        return { ...option, students, weight: students / responses, shares: grades.map((count) => count / ratings) };
      });
      return { id, text, rows };
    });
}

export function describeChoices(form: Form, tallies: FeedbackTally[]): ChoiceFigures[] {
  return choiceItems(form)
    .filter((item) => !item.group)
    .map((item) => countChoices(item, tallies))
    .filter(({ answered }) => answered > 0);
}

export function describeNumbers(form: Form, tallies: FeedbackTally[]): NumberFigures[] {
  return itemsOf(form).flatMap(({ id, text, type }) => {
    const [answered, sum = 0, squares = 0] = type === "number" ? sumLists(partsOf(tallies, "numbers", id)) : [];
    if (!answered) return [];
    const { mean, variance } = sampleFromSums(answered, sum, squares);
    return { id, text, answered, mean, standardDeviation: Math.sqrt(variance) };
  });
}
