import type { Database } from "@teachline/db/connect";
import { records } from "@teachline/db/schema/evidence";
import type { Day } from "@teachline/domain/calendar";
import type { Instrument } from "@teachline/domain/instrument";
import { instrumentItems } from "@teachline/domain/instruments";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import { enqueue } from "../scoring/enqueue";
import { addRatings, type Rating } from "./add-ratings";

/** A score for each item that was not skipped, by item id. */
export const answersInput = z.record(z.string().max(100), z.number());

export type FilledForm = {
  id: string;
  instrument: Instrument;
  teacherId: number;
  day: Day;
  answers: Record<string, number>;
  note?: string;
  shared?: boolean;
};

/** Stores a form with its evidence, audit entry and scoring job. Returns false for a retry of one already stored. */
export async function saveRecord(tx: Database, author: Person, form: FilledForm): Promise<boolean> {
  const { id, instrument, teacherId, day, note = "", shared } = form;
  const ratings = toRatings(form, instrument.source === "self" ? "" : author.staffId);
  const inserted = await tx
    .insert(records)
    .values({
      id,
      teacherId,
      day,
      note,
      shared,
      authorId: author.id,
      source: instrument.source,
      instrumentId: instrument.id,
      instrumentVersion: instrument.version,
    })
    .onConflictDoNothing();
  if (!inserted.rowCount) {
    await requireSameForm(tx, author, form);
    return false;
  }
  const { changes } = await addRatings(tx, ratings, { recordId: id });
  await enqueue(tx, "live", changes);
  await recordAudit(tx, author, `${instrument.source}.record`, { subjectId: teacherId, detail: { recordId: id } });
  return true;
}

function toRatings({ instrument, teacherId, day, answers }: FilledForm, rater: string): Rating[] {
  const { min, max } = instrument.scale;
  const items = new Map(instrumentItems(instrument).map((item) => [item.id, item]));
  const ratings = Object.entries(answers).map(([itemId, score]) => {
    const item = items.get(itemId);
    if (!item)
      throw new Refusal("invalid", { en: `This form has no item “${itemId}”.`, zh: `此表没有“${itemId}”这一项。` });
    if (!Number.isInteger(score) || score < min || score > max) {
      throw new Refusal("invalid", {
        en: `The answer to “${item.text.en}” must be a whole number from ${min} to ${max}.`,
        zh: `“${item.text.zh}”的分数须为 ${min} 到 ${max} 的整数。`,
      });
    }
    return { teacherId, day, source: instrument.source, target: item.keyword, score, min, max, rater, itemId };
  });
  if (ratings.length === 0) throw new Refusal("invalid", { en: "Answer at least one item.", zh: "请至少填写一项。" });
  return ratings;
}

/** Saying "saved" to a form that was edited after its first, unacknowledged save would lose the edit. */
async function requireSameForm(tx: Database, author: Person, form: FilledForm): Promise<void> {
  const same = await tx.$count(
    records,
    and(
      eq(records.id, form.id),
      eq(records.authorId, author.id),
      eq(records.teacherId, form.teacherId),
      eq(records.note, form.note ?? ""),
      // A self-assessment is dated by the server, and its retry may come after midnight.
      form.instrument.source === "self" ? eq(records.shared, form.shared ?? false) : eq(records.day, form.day),
      sql`${JSON.stringify(form.answers)}::jsonb = (select jsonb_object_agg(item_id, score) from evidence
            where teacher_id = records.teacher_id and day = records.day and record_id = records.id)`,
    ),
  );
  if (same) return;
  throw new Refusal("conflict", {
    en: "An earlier version of this form was already saved, so these changes were not. Send them as a new form.",
    zh: "此表较早的版本已经保存，本次修改未保存。请作为新表重新提交。",
  });
}
