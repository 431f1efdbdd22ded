import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import { type ChoiceItem, type Form, itemsOf, type Text } from "@teachline/domain/form/form";
import { sumBy } from "@teachline/domain/sum-by";
import { sampleFromSums } from "@teachline/stats/moments";
import { partOf } from "./sum-tallies";

type Named = { id: string; text: Text };

/**
 * Table 1 of Zhang and Zhang (2023): for each group of students, the shares of the grades 0 to 4 among all their
 * ratings. `weight` is the group's share of all the responses. Too small a group has no row.
 */
export type GroupTable = Named & { rows: (Named & { students: number; weight: number; shares: number[] })[] };

export type ChoiceFigures = Named & { answered: number; options: (Named & { count: number })[] };
export type NumberFigures = Named & { answered: number; mean: number; standardDeviation: number };

function countChoices({ id, text, options }: ChoiceItem, tally: FeedbackTally): ChoiceFigures {
  const { answered = 0, chosen = [] } = partOf(tally.choices, id) ?? {};
  return { id, text, answered, options: options.map((option, place) => ({ ...option, count: chosen[place] ?? 0 })) };
}

function choiceItems(form: Form): ChoiceItem[] {
  return itemsOf(form).filter((item) => "options" in item);
}

export function describeGroups(form: Form, tally: FeedbackTally, responses: number): GroupTable[] {
  return choiceItems(form)
    .filter((item) => item.group)
    .map((item) => {
      const { id, text, options } = countChoices(item, tally);
      const groups = partOf(tally.groups, id) ?? {};
      const rows = options.flatMap(({ count: students, ...option }) => {
        const grades = partOf(groups, option.id) ?? [];
        const ratings = sumBy(grades, (count) => count);
        if (ratings === 0) return [];
        return { ...option, students, weight: students / responses, shares: grades.map((count) => count / ratings) };
      });
      return { id, text, rows };
    });
}

export function describeChoices(form: Form, tally: FeedbackTally): ChoiceFigures[] {
  return choiceItems(form)
    .filter((item) => !item.group)
    .map((item) => countChoices(item, tally))
    .filter(({ answered }) => answered > 0);
}

export function describeNumbers(form: Form, tally: FeedbackTally): NumberFigures[] {
  return itemsOf(form).flatMap(({ id, text, type }) => {
    const [answered, sum = 0, squares = 0] = (type === "number" && partOf(tally.numbers, id)) || [];
    if (!answered) return [];
    const { mean, variance } = sampleFromSums(answered, sum, squares);
    return { id, text, answered, mean, standardDeviation: Math.sqrt(variance) };
  });
}
