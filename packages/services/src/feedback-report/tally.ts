import type { FeedbackTally, GradeCounts, Moments } from "@teachline/domain/feedback-tally";
import { answerTo } from "@teachline/domain/form/check-answers";
import {
  type Answers,
  type ChoiceItem,
  type Form,
  itemsOf,
  NOT_APPLICABLE,
  type RatingItem,
} from "@teachline/domain/form/form";
import { upright } from "@teachline/domain/form/score-answers";
import { pairSums } from "@teachline/stats/alpha";
import { sumSimple } from "simple-statistics";
import { indicatorsOf, ratingItems, TOP_GRADE, weightOf } from "./scales";

/** Two equal ratings are no sign of an unread form. */
const MIN_RATINGS_FOR_UNIFORM = 3;

/** The sums of some students' answers. It withholds nothing: give it only answers that may be shown. */
export function tallyFeedback(form: Form, responses: Answers[]): FeedbackTally {
  const rated = ratingItems(...form.sections);
  const choices = itemsOf(form).filter((item) => "options" in item);
  const numbers = itemsOf(form).filter((item) => item.type === "number");
  const choosing = (item: ChoiceItem, optionId: string): Answers[] =>
    responses.filter((answers) => [answerTo(answers, item.id)].flat().includes(optionId));
  const judged = responses
    .map((answers) => rated.flatMap((item) => numberIn(answers, item)))
    .filter((given) => given.length >= MIN_RATINGS_FOR_UNIFORM);

  return {
    ratings: byId(rated, (item) => {
      const grades = gradesOf([item], responses);
      const notApplicable = responses.filter((answers) => answerTo(answers, item.id) === NOT_APPLICABLE).length;
      return (
        grades.length + notApplicable > 0 && { grades: countGrades(grades), sum: sumSimple(grades), notApplicable }
      );
    }),
    choices: byId(choices, (item) => {
      const answered = responses.filter((answers) => answerTo(answers, item.id) !== undefined).length;
      return answered > 0 && { answered, chosen: item.options.map((option) => choosing(item, option.id).length) };
    }),
    numbers: byId(numbers, (item) => {
      const values = responses.flatMap((answers) => numberIn(answers, item));
      return values.length > 0 && momentsOf(values);
    }),
    groups: byId(
      choices.filter((item) => item.group),
      (item) =>
        byId(item.options, (option) => {
          const members = choosing(item, option.id);
          return members.length > 0 && countGrades(gradesOf(rated, members));
        }),
    ),
    overall: studentMeans(rated, responses),
    sections: byId(indicatorsOf(form), (section) => {
      const means = studentMeans(ratingItems(section), responses);
      return means[0] > 0 && means;
    }),
    pairs: pairSums(responses.map((answers) => rated.map((item) => gradeOf(answers, item)))),
    uniform: [judged.length, judged.filter((given) => new Set(given).size === 1).length],
  };
}

function studentMeans(items: RatingItem[], responses: Answers[]): Moments {
  return momentsOf(
    responses.flatMap((answers) => {
      let [weighted, weights] = [0, 0];
      for (const item of items) {
        const grade = gradeOf(answers, item);
        if (grade === undefined) continue;
        weighted += weightOf(item) * grade;
        weights += weightOf(item);
      }
      return weights > 0 ? weighted / weights : [];
    }),
  );
}

function numberIn(answers: Answers, item: { id: string }): number[] {
  const answer = answerTo(answers, item.id);
  return typeof answer === "number" ? [answer] : [];
}

function gradeOf(answers: Answers, item: RatingItem): number | undefined {
  const rating = answerTo(answers, item.id);
  const { min, max } = item.scale;
  return typeof rating === "number" ? (TOP_GRADE * (upright(item, rating) - min)) / (max - min) : undefined;
}

function gradesOf(items: RatingItem[], responses: Answers[]): number[] {
  return responses.flatMap((answers) => items.map((item) => gradeOf(answers, item))).filter((one) => one !== undefined);
}

function countGrades(grades: number[]): GradeCounts {
  return Array.from({ length: TOP_GRADE + 1 }, (_, grade) => grades.filter((one) => Math.round(one) === grade).length);
}

function momentsOf(values: number[]): Moments {
  return [values.length, sumSimple(values), sumSimple(values.map((value) => value * value))];
}

function byId<Key extends { id: string }, Value>(
  keys: Key[],
  tally: (key: Key) => Value | false,
): Record<string, Value> {
  return Object.fromEntries(keys.map((key) => [key.id, tally(key)]).filter(([, value]) => value !== false));
}
