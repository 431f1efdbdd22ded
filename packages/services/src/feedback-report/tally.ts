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
  const chose = (answers: Answers, item: ChoiceItem, optionId: string): boolean => {
    const answer = answerTo(answers, item.id);
    return Array.isArray(answer) ? answer.includes(optionId) : answer === optionId;
  };
  const judged = responses
    .map((answers) => numbersIn(rated.map((item) => answerTo(answers, item.id))))
    .filter((given) => given.length >= MIN_RATINGS_FOR_UNIFORM);
  const gradesByStudent = responses.map((answers) => rated.map((item) => gradeOf(answers, item)));

  function studentMeans(items: RatingItem[]): Moments {
    const places = items.map((item) => [rated.indexOf(item), weightOf(item)] as const);
    const means = gradesByStudent.map((grades) => {
      let [weighted, weights] = [0, 0];
      for (const [place, weight] of places) {
        const grade = grades[place];
        if (grade === undefined) continue;
        weighted += weight * grade;
        weights += weight;
      }
      return weights > 0 ? weighted / weights : undefined;
    });
    return momentsOf(numbersIn(means));
  }

  return {
    ratings: byId(rated, (item) => {
      const place = rated.indexOf(item);
      const grades = numbersIn(gradesByStudent.map((own) => own[place]));
      const notApplicable = responses.filter((answers) => answerTo(answers, item.id) === NOT_APPLICABLE).length;
      return (
        grades.length + notApplicable > 0 && { grades: countGrades([grades]), sum: sumSimple(grades), notApplicable }
      );
    }),
    choices: byId(choices, (item) => {
      const answered = responses.filter((answers) => answerTo(answers, item.id) !== undefined).length;
      const chosen = item.options.map(({ id }) => responses.filter((answers) => chose(answers, item, id)).length);
      return answered > 0 && { answered, chosen };
    }),
    numbers: byId(numbers, (item) => {
      const values = numbersIn(responses.map((answers) => answerTo(answers, item.id)));
      return values.length > 0 && momentsOf(values);
    }),
    groups: byId(
      choices.filter((item) => item.group),
      (item) =>
        byId(item.options, (option) => {
          const members = gradesByStudent.filter((_, seat) => chose(responses[seat] as Answers, item, option.id));
          return members.length > 0 && countGrades(members);
        }),
    ),
    overall: studentMeans(rated),
    sections: byId(indicatorsOf(form), (section) => {
      const means = studentMeans(ratingItems(section));
      return means[0] > 0 && means;
    }),
    pairs: pairSums(gradesByStudent),
    uniform: [judged.length, judged.filter((given) => new Set(given).size === 1).length],
  };
}

function numbersIn(values: unknown[]): number[] {
  return values.filter((value) => typeof value === "number");
}

function gradeOf(answers: Answers, item: RatingItem): number | undefined {
  const rating = answerTo(answers, item.id);
  const { min, max } = item.scale;
  return typeof rating === "number" ? (TOP_GRADE * (upright(item, rating) - min)) / (max - min) : undefined;
}

function countGrades(lists: (number | undefined)[][]): GradeCounts {
  const counts: GradeCounts = new Array(TOP_GRADE + 1).fill(0);
  for (const grades of lists)
    for (const grade of grades) if (grade !== undefined) (counts[Math.round(grade)] as number)++;
  return counts;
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
