import { type Answer, NOT_APPLICABLE, type RatingItem, type Text, textIn } from "@teachline/domain/form/form";
import { SCALE_LABELS } from "@teachline/domain/instruments/scales";
import type { Localized } from "@teachline/domain/locale";
import { nameKey } from "@teachline/domain/name-key";
import { cellFault, shown, Unsettled } from "../faults";
import type { Binding } from "./bind-items";
import type { Survey, SurveyColumn } from "./find-survey";
import { isOnScale, NUMBERINGS, type Numbering, numberingQuestion, pointOf } from "./numbering";
import type { Profile } from "./profile-survey";
import type { Ask, SurveyKind, SurveySession } from "./survey-session";

/** Turns a cell's text into an answer, or into none. Throws a `RowFault` for text that it cannot read. */
export type AnswerReader = (text: string) => Answer | undefined;

export type RatingBinding = Binding & { item: RatingItem; column: SurveyColumn };

const MAX_UNKNOWN_LABELS = 30;
const DOES_NOT_APPLY =
  /^(?:na|notapplicable|doesnotapply|notobserved|notseen|noanswer|nobasisfor\w+|不适用|未涉及|未观察到|无法评价|无法判断)$/;
const DASH = /^[-–—－/／]+$/;
/** `A.`, `3)` or `3 - ` before a label, or `(3)` after it. */
const ORNAMENT = /^(?:[a-k]|\d{1,2}) ?[.、．:：)）=-] ?(?=\D)|^\d{1,2} (?=\D)| ?[(（]\d{1,2}分?[)）]$/gi;
/** Other wordings of the common scales' labels. */
const SYNONYMS: [RegExp, string][] = [
  [/^非常/, "很"],
  [/^比较/, ""],
  [/^(?:neutral|neither\w+)$/, "neither"],
  [/^often$/, "usually"],
];

export function numberIn(text: string): number | undefined {
  const digits = /^([+-]?\d{1,6}(?:[.,]\d+)?(?:e[+-]?\d\d?)?) ?分?$/i.exec(text.replace("−", "-"))?.[1];
  return digits === undefined ? undefined : Number(digits.replace(",", "."));
}

/** Which of the texts this is, in any language; -1 for none, or for several. */
export function placeAmong(texts: Text[], written: string): number {
  for (const key of [written, written.replace(ORNAMENT, "")].map(nameKey)) {
    const places = [...texts.keys()].filter((at) => Object.values(texts[at] ?? {}).some((one) => nameKey(one) === key));
    if (key && places.length === 1) return places[0] ?? -1;
  }
  return -1;
}

/** A reader for each rating, once the user has said what the numbers and the unknown labels mean. */
export function ratingReaders(
  session: SurveySession,
  survey: Survey,
  profile: Profile,
  kind: SurveyKind,
  ratings: RatingBinding[],
): { readers: AnswerReader[]; notes: Localized[] } {
  const numbered = ratings
    .map((one) => ({ ...one, numbers: profile.valuesOf(one.column).flatMap((text) => numberIn(text) ?? []) }))
    .filter(({ numbers }) => numbers.some((number) => number >= 0));
  const isScoreSheet = kind === "scores" && survey.tool.id === "table";
  const numbers = numbered.length > 0 ? [numberingQuestion(survey, numbered, isScoreSheet)] : [];
  // Until the numbers are settled only the labels are asked, so that the user sees both at once.
  const numbering = (numbers[0] ? session.offer(numbers[0]) : "scores") as Numbering | null;

  /** Null where the user must be asked. */
  const known = ({ item, column, isStated }: RatingBinding, text: string): Answer | undefined | null => {
    const { min, max, labels } = item.scale;
    const written = numberIn(text);
    if (written === undefined) {
      if (DASH.test(text)) return undefined;
      // Without its punctuation, "3-4" would be the label "34".
      if (!/\p{L}/u.test(text)) return null;
      const place = Math.max(placeAmong(labels, text), placeAmong(item.descriptors ?? [], text));
      if (place >= 0) return min + place;
      return DOES_NOT_APPLY.test(nameKey(text.replace(ORNAMENT, ""))) ? noScore(item) : null;
    }
    if (numbering === null) return undefined;
    const isLiteral = isStated && numbering === "ascending" && !survey.isPositional;
    const point = pointOf(item, written, isLiteral ? "scores" : numbering);
    const mayBeFraction = kind === "scores" || max - min > 10;
    if (isOnScale(item, point) && (mayBeFraction || Number.isInteger(point))) return point;
    if (survey.tool.hasCodes || numbering === "codes") return written < 0 ? undefined : null;
    throw cellFault(
      column.label,
      text,
      mayBeFraction ? `is off its scale of ${min} to ${max}.` : `is not a point of its scale of ${min} to ${max}.`,
      `不在量表的分值（${min} 至 ${max}）之内。`,
    );
  };

  const hasOneScale = new Set(ratings.map(({ item }) => rangeOf(item))).size === 1;
  const nameOf = (item: RatingItem, text: string): string =>
    `answer:${text.toLowerCase()}${hasOneScale ? "" : ` (${rangeOf(item)})`}`;
  const questions = new Map<string, Ask>();
  for (const rating of ratings) {
    const unknown = profile.valuesOf(rating.column).filter((text) => {
      try {
        return known(rating, text) === null;
      } catch {
        return false;
      }
    });
    if (unknown.length > MAX_UNKNOWN_LABELS) throw notRatings(rating);
    const common = rating.isOwn ? commonScaleOf(rating.item, unknown) : undefined;
    for (const text of unknown) {
      const name = nameOf(rating.item, text);
      if (!questions.has(name)) questions.set(name, labelQuestion(name, rating, text, common?.(text)));
    }
  }
  const answers = session.askAll([...numbers, ...questions.values()]).slice(numbers.length);
  const meanings = new Map([...questions.keys()].map((name, at) => [name, answers[at]]));

  const readers = ratings.map((rating): AnswerReader => {
    const read = new Map<string, Answer | undefined>();
    return (text) => {
      if (read.has(text)) return read.get(text);
      let answer = known(rating, text);
      if (answer === null) {
        const meaning = meanings.get(nameOf(rating.item, text)) ?? "refuse";
        if (meaning === "refuse") throw cellFault(rating.column.label, text, "is not a score.", "不是分数。");
        answer = meaning === "none" ? noScore(rating.item) : Number(meaning);
      }
      read.set(text, answer);
      return answer;
    };
  });
  const how = numbering && numbering !== "codes" && numbered.length > 0 ? NUMBERINGS[numbering] : undefined;
  const ranges = [...new Set(numbered.map(({ item }) => rangeOf(item)))].join(", ");
  const note = how && {
    en: `Numbers were read on the scale ${ranges}, as ${how.en.toLowerCase()}.`,
    zh: `数字按 ${ranges} 的分值读取，视为${how.zh}。`,
  };
  return { readers, notes: note ? [note] : [] };
}

const rangeOf = ({ scale }: RatingItem): string => `${scale.min}-${scale.max}`;

const noScore = (item: RatingItem): Answer | undefined => (item.notApplicable ? NOT_APPLICABLE : undefined);

/** Proposes scores where all of a column's labels are those of one common scale with as many points. */
function commonScaleOf({ scale }: RatingItem, texts: string[]): ((text: string) => number) | undefined {
  const usual = (text: string): string =>
    SYNONYMS.reduce((key, [from, to]) => key.replace(from, to), nameKey(text.replace(ORNAMENT, "")));
  const labels = Object.values(SCALE_LABELS).find(
    (some) => some.length === scale.labels.length && texts.every((text) => placeAmong(some, usual(text)) >= 0),
  );
  return labels && ((text) => scale.min + placeAmong(labels, usual(text)));
}

function labelQuestion(name: string, { item, column }: RatingBinding, text: string, proposed?: number): Ask {
  const points = item.scale.labels.map((label, at) => {
    const value = String(item.scale.min + at);
    const worded = (language: string): string => [...new Set([value, textIn(label, language)])].join(": ");
    return { value, label: { en: worded("en"), zh: worded("zh") } };
  });
  return {
    name,
    label: { en: `What is “${shown(text)}” worth?`, zh: `“${shown(text)}”记为几分？` },
    hint: { en: `It is an answer to “${shown(column.label)}”.`, zh: `出现在“${shown(column.label)}”一列。` },
    input: "choice",
    choices: [
      ...points,
      { value: "none", label: { en: "No score", zh: "不计分" } },
      { value: "refuse", label: { en: "A mistake: refuse its rows", zh: "填写有误，所在行不导入" } },
    ],
    value: proposed === undefined ? null : String(proposed),
  };
}

function notRatings({ item, column }: RatingBinding): Unsettled {
  return new Unsettled(
    { choice: "columns", fields: [`item:${item.id}`] },
    `The column "${shown(column.label)}" has more than ${MAX_UNKNOWN_LABELS} different answers that are not on its scale, so it holds no ratings. Leave it out, or choose another.`,
    `“${shown(column.label)}”列有 ${MAX_UNKNOWN_LABELS} 种以上不属于量表的答案，不是评分。请不导入该列，或改选其他列。`,
  );
}
