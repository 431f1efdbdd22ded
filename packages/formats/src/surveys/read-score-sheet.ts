import type { RatingSource } from "@teachline/domain/evidence";
import type { Answers, RatingItem } from "@teachline/domain/form/form";
import { type KeywordRating, keywordRatings } from "@teachline/domain/form/score-answers";
import { Unsettled } from "../faults";
import { readSource } from "../read-scores";
import type { Cells } from "../table/column";
import { NumberColumns } from "../table/number-columns";
import { readScore } from "../table/rating-columns";
import type { Plan } from "./plan-survey";
import { answerIn } from "./profile-survey";
import type { RatingBinding } from "./rating-readers";
import { type Response, readResponses } from "./read-responses";
import type { SurveySession } from "./survey-session";

export type ScoredLesson = Response & { source: RatingSource; rater: string; ratings: KeywordRating[] };

/** Scores with one column for each rubric item. */
export async function readScoreSheet(
  session: SurveySession,
  plan: Plan,
): ReturnType<typeof readResponses<Omit<ScoredLesson, keyof Response>>> {
  const { survey, fields } = plan;
  const { min, max, source, rater } = fields;
  if (!min !== !max) {
    throw new Unsettled(
      { choice: "columns", fields: ["min", "max"] },
      "Choose a column for both the lowest and the highest score, or for neither.",
      "最低分和最高分两列须同时选择，或都不选。",
    );
  }
  const bindings = plan.bindings.filter((one): one is RatingBinding => one.item.type === "rating");
  const numbers = new NumberColumns();
  const scaled = min && max && { min: min.column, max: max.column };
  const scoresIn = (cells: Cells) =>
    bindings
      .filter(({ column }) => answerIn(survey, column, cells) !== "")
      .flatMap(({ item, column }) =>
        scaled ? { id: item.id, ...readScore(cells, numbers, { ...scaled, score: column.column }) } : [],
      );

  const parsed = await readResponses(
    session,
    { ...plan, bindings },
    {
      ...(scaled && {
        survey(cells) {
          for (const { column } of [min, max, ...bindings.map((one) => one.column)]) numbers.survey(cells, column);
        },
        readAnswers: (cells) => Object.fromEntries(scoresIn(cells).map(({ id, score }) => [id, score])),
      }),
      more: (cells) => ({
        source: source ? readSource(cells, source.column) : ("observation" as const),
        rater: rater && answerIn(survey, rater, cells) ? rater.column.optionalId(cells) : "",
        scale: scaled && scoresIn(cells)[0],
      }),
    },
  );
  const rows = parsed.rows.map(({ scale, ...row }) => {
    const onScale = ({ item }: RatingBinding): RatingItem =>
      scale ? { ...item, scale: { min: scale.min, max: scale.max, labels: [] } } : item;
    // An instrument's items of one keyword give their mean. Any other column is a score of its own.
    const forms = [
      bindings.filter(({ isOwn }) => !isOwn),
      ...bindings.filter(({ isOwn }) => isOwn).map((one) => [one]),
    ];
    return { ...row, ratings: forms.flatMap((some) => ratingsOf(some.map(onScale), row.answers)) };
  });
  return { ...parsed, rows };
}

const ratingsOf = (items: RatingItem[], answers: Answers): KeywordRating[] =>
  keywordRatings({ sections: [{ id: "", title: {}, items }] }, answers);
