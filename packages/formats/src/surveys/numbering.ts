import type { RatingItem } from "@teachline/domain/form/form";
import type { Localized } from "@teachline/domain/locale";
import type { Survey } from "./find-survey";
import type { Ask } from "./survey-session";

export const NUMBERINGS = {
  scores: { en: "Scores, as they are written", zh: "分数，照原样读取" },
  ascending: { en: "Positions, with 1 for the lowest point", zh: "选项序号，1 为最低一档" },
  descending: { en: "Positions, with 1 for the highest point", zh: "选项序号，1 为最高一档" },
  codes: { en: "Codes: ask what each one means", zh: "选项编码，逐个指定含义" },
} satisfies Record<string, Localized>;

export type Numbering = keyof typeof NUMBERINGS;

/** The numbers in one rating's column. */
export type Numbered = { item: RatingItem; isStated: boolean; numbers: number[] };

/** What the file's numbers stand for. The question has a default only where the file settles it. */
export function numberingQuestion(survey: Survey, columns: Numbered[], areScores: boolean): Ask {
  return {
    name: "numbers",
    label: { en: "What the numbers in the answers stand for", zh: "答案中的数字表示什么" },
    hint: {
      en: "An option’s position is not its score: look at the order of the options in the survey.",
      zh: "选项的序号不等于分数，请对照问卷中选项的排列顺序。",
    },
    input: "choice",
    choices: Object.entries(NUMBERINGS).map(([value, label]) => ({ value, label })),
    value: areScores ? "scores" : evidentNumbering(survey, columns),
    // 问卷星's downloads by position and by score have the same headings.
    remember: survey.tool.id !== "wenjuanxing" || survey.isPositional,
  };
}

function evidentNumbering({ tool, isPositional }: Survey, columns: Numbered[]): Numbering | null {
  if (isPositional) return null;
  const fitsAll = (numbering: Numbering): boolean =>
    columns.every(({ item, numbers }) => numbers.every((n) => n < 0 || isOnScale(item, pointOf(item, n, numbering))));
  const unsure = columns.filter(({ item, isStated }) => !isStated && item.scale.min !== 1);
  const only = (numbering: Numbering, other: Numbering, among: Numbered[]): boolean =>
    among.some(({ item, numbers }) =>
      numbers.some((n) => isOnScale(item, pointOf(item, n, numbering)) && !isOnScale(item, pointOf(item, n, other))),
    );
  // The code after the last point may be that of "not applicable".
  const withoutExtraOption = unsure.filter(({ item }) => !(tool.hasCodes && item.notApplicable));
  const areScores = unsure.length === 0 || only("scores", "ascending", unsure);
  if (areScores === only("ascending", "scores", areScores ? unsure : withoutExtraOption)) return null;
  const numbering = areScores ? "scores" : "ascending";
  // A number off the scale is a slip in a typed table. Among a tool's codes, it casts doubt on all the others.
  return !tool.hasCodes || fitsAll(numbering) ? numbering : null;
}

export function pointOf({ scale }: RatingItem, written: number, numbering: Numbering): number {
  if (numbering === "scores") return written;
  return numbering === "codes"
    ? Number.NaN
    : numbering === "ascending"
      ? scale.min + written - 1
      : scale.max - written + 1;
}

export const isOnScale = ({ scale }: Pick<RatingItem, "scale">, point: number): boolean =>
  point >= scale.min && point <= scale.max;
