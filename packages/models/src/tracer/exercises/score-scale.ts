import { Refusal } from "@teachline/domain/refusal";
import type { Answer } from "./learners";

/** An answer as a file gives it. `row` is the number that a spreadsheet shows beside it. */
export type GivenAnswer = Omit<Answer, "score"> & { score: number | string; row?: number };

/** The scores that stand for 0 and for 1. With `isRange` those between them count in proportion. */
export type ScoreScale = { low: number | string; high: number | string; isRange: boolean };

/** Two values are two classes, of which the one that sorts last is right. More must be numbers. */
export function scoreScaleOf(train: readonly GivenAnswer[]): ScoreScale {
  const scores = [...new Set(train.map(({ score }) => score))];
  const text = train.find(({ score }) => typeof score === "string");
  if (scores.length < 2) {
    throw new Refusal("invalid", {
      en: "Every training answer has the same score, so there is nothing to learn.",
      zh: "训练文件中所有作答的得分都相同，无法学习。",
    });
  }
  if (text && scores.length > 2) {
    throw new Refusal("invalid", {
      en: `Scores must be numbers or just two labels, but the training file has ${scores.length} different ones, and “${text.score}”${text.row ? ` in row ${text.row}` : ""} is not a number.`,
      zh: `得分必须是数字或仅有两种标签，但训练文件中有 ${scores.length} 种，且${text.row ? `第 ${text.row} 行的` : ""}“${text.score}”不是数字。`,
    });
  }
  scores.sort((a, b) => (text ? (String(a) < String(b) ? -1 : 1) : Number(a) - Number(b)));
  return { low: scores[0] as number | string, high: scores.at(-1) as number | string, isRange: scores.length > 2 };
}

/** A number beyond the training file's range counts as its nearer end. */
export function onScale({ low, high }: ScoreScale, answers: readonly GivenAnswer[]): Answer[] {
  function share({ score, row }: GivenAnswer): number {
    if (score === low || score === high) return Number(score === high);
    if (typeof score === "number" && typeof low === "number" && typeof high === "number") {
      return Math.max(0, Math.min(1, (score - low) / (high - low)));
    }
    throw new Refusal("invalid", {
      en: `The score “${score}”${row ? ` in row ${row}` : ""} is not like those of the training file, which run from “${low}” to “${high}”.`,
      zh: `${row ? `第 ${row} 行的` : ""}得分“${score}”与训练文件的得分（“${low}”至“${high}”）不一致。`,
    });
  }
  return answers.map((given) => ({
    learner: given.learner,
    keyword: given.keyword,
    item: given.item,
    score: share(given),
  }));
}

/** From a share to the chance of the higher class, or to the expected score. */
export function offScale({ low, high, isRange }: ScoreScale, share: number): number {
  return isRange ? Number(low) + share * (Number(high) - Number(low)) : share;
}
