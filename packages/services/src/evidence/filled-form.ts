import type { Day } from "@teachline/domain/calendar";
import type { Instrument } from "@teachline/domain/instrument";
import { instrumentItems } from "@teachline/domain/instruments";
import { Refusal } from "@teachline/domain/refusal";
import { z } from "zod";
import type { Rating } from "./add-ratings";

/** Made by the sender and kept for every retry. */
export const formId = z.uuid().toLowerCase();

/** A score for each item that was not skipped, by item id. */
export const answersInput = z.record(z.string().max(100), z.number());

export type Answered = {
  id: string;
  instrument: Instrument;
  author: { id: number; staffId: string };
  teacherId: number;
  day: Day;
  answers: Record<string, number>;
  note?: string;
  shared?: boolean;
};

export type FilledForm = Answered & { ratings: Rating[] };

/** Checks the answers against their instrument, and turns them into ratings. */
export function fillForm(form: Answered): FilledForm {
  const { id: recordId, instrument, teacherId, day } = form;
  const {
    source,
    scale: { min, max },
  } = instrument;
  const rater = source === "self" ? "" : form.author.staffId;
  const items = new Map(instrumentItems(instrument).map((item) => [item.id, item]));
  const ratings = Object.entries(form.answers).map(([itemId, score]) => {
    const item = items.get(itemId);
    if (!item) {
      throw new Refusal("invalid", { en: `This form has no item “${itemId}”.`, zh: `此表没有“${itemId}”这一项。` });
    }
    if (!Number.isInteger(score) || score < min || score > max) {
      throw new Refusal("invalid", {
        en: `The answer to “${item.text.en}” must be a whole number from ${min} to ${max}.`,
        zh: `“${item.text.zh}”的分数须为 ${min} 到 ${max} 的整数。`,
      });
    }
    return { teacherId, day, source, target: item.keyword, score, min, max, rater, recordId, itemId };
  });
  if (ratings.length === 0) throw new Refusal("invalid", { en: "Answer at least one item.", zh: "请至少填写一项。" });
  return { ...form, ratings };
}
