import { hash } from "node:crypto";
import type { Item, Scale } from "@teachline/domain/form/form";
import { DIMENSIONS } from "@teachline/domain/frameworks";
import { KEYWORDS } from "@teachline/domain/keywords";
import { findTarget } from "@teachline/domain/targets";
import { shown, Unsettled } from "../faults";
import { headingKey } from "../table/find-header";
import { columnCalled } from "./choose-fields";
import type { SurveyColumn } from "./find-survey";
import type { Mapped } from "./map-instrument";
import { targetOf } from "./match-items";
import type { Profile } from "./profile-survey";
import { numberIn } from "./rating-readers";
import { splitScale } from "./stated-scale";
import type { SurveyKind, SurveySession } from "./survey-session";

/** A question that is in no instrument. `use` is a keyword, a dimension, or one of `USES`. */
export type OwnQuestion = { column: SurveyColumn; use: string };

const USES = {
  skip: { en: "Not imported", zh: "不导入" },
  rating: { en: "A rating for the report only", zh: "评分（仅用于报告）" },
  comment: { en: "A comment", zh: "文字意见" },
};
const PREFIX = "column:";
/** More would make the preview unusable. A column beyond them can still be named in a mapping. */
const MAX_OFFERED = 100;
const MAX_LABELS = 12;
const MAX_SPAN = 100;
const TOTAL = /^(?:total|sum|average|mean|overall score)\b|^(?:总分|总计|合计|总得分|平均分?)/i;

/** Offers each question that no item reads as evidence of a keyword. One headed by a keyword is that by default. */
export function askOwnQuestions(
  session: SurveySession,
  profile: Profile,
  mapped: Mapped,
  kind: SurveyKind,
): OwnQuestion[] {
  const names = new Map<SurveyColumn | undefined, string>();
  for (const name of Object.keys(session.mapping.settings ?? {})) {
    if (name.startsWith(PREFIX)) names.set(columnCalled(mapped.left, name.slice(PREFIX.length)), name);
  }
  const uses = Object.entries(USES).map(([value, label]) => ({ value, label }));
  const targets = [...KEYWORDS, ...DIMENSIONS].map(({ id, name }) => ({ value: id, label: name }));
  const choices = [...(kind === "feedback" ? uses : uses.slice(0, 1)), ...targets];
  const refused = mapped.fields.filter(({ id }) => session.mapping.columns?.[id] === null).map(({ item }) => item);
  let offered = 0;
  return mapped.left.flatMap((column) => {
    const values = profile.valuesOf(column);
    const isTick = mapped.ticks.includes(column);
    const named = isTick ? undefined : targetOf(column);
    const isRefused = refused.some((item) => item.type === "rating" && item.tags?.[0]?.keyword === named);
    const target = isRefused ? undefined : named;
    const mayBeRating = values.filter((text) => numberIn(text) === undefined).length <= MAX_LABELS;
    const isUsable = values.length > 0 && !isTick && !TOTAL.test(column.text) && (mayBeRating || kind === "feedback");
    if (!names.has(column) && !target && !(isUsable && ++offered <= MAX_OFFERED)) return [];
    const label = { en: column.label, zh: column.label };
    const name = names.get(column) ?? PREFIX + column.label;
    const use = session.offer({ name, label, input: "choice", choices, value: target ?? "skip" });
    return use && use !== "skip" ? { column, use } : [];
  });
}

/** Its id follows its wording, so that it is the same in the next export. */
export function ownItem({ column, use }: OwnQuestion, scale: Scale): Item {
  const wording = splitScale(column.text).text || column.label;
  const id = `q-${hash("sha256", headingKey(column.label)).slice(0, 10)}`;
  const common = { id, text: { en: wording, zh: wording } };
  if (use === "comment") return { ...common, type: "text" };
  return { ...common, type: "rating", scale, ...(findTarget(use) && { tags: [{ keyword: use, weight: 1 }] }) };
}

export function numberedScale(min: number, max: number, setting: string): Scale {
  if (!Number.isInteger(min) || min >= max || max - min > MAX_SPAN) {
    throw new Unsettled(
      { choice: "settings", names: [setting] },
      `A scale runs between two whole numbers at most ${MAX_SPAN} apart, the lower first, and not from ${min} to ${max}.`,
      `分值范围须为由低到高的两个整数，且相差不超过 ${MAX_SPAN}，不能是 ${min} 至 ${max}。`,
    );
  }
  const labels = Array.from({ length: max - min + 1 }, (_, at) => ({ en: `${min + at}`, zh: `${min + at}` }));
  return { min, max, labels };
}

export function parseScale(written: string): Scale {
  const { text, scale } = splitScale(written);
  if (scale?.min !== undefined && text === "") return numberedScale(scale.min, scale.max, "scale");
  throw new Unsettled(
    { choice: "settings", names: ["scale"] },
    `Write the scale as its lowest and highest score, such as 1-5, and not as "${shown(written)}".`,
    `分值范围请写成最低分和最高分，如 1-5，不能写“${shown(written)}”。`,
  );
}
