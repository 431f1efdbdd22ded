import type { Database } from "@teachline/db/connect";
import { groupCommit } from "@teachline/db/group-commit";
import { integers, prepared } from "@teachline/db/query";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { isObservable, noSuchTeacher } from "../access/visibility";
import { type Context, oncePerDatabase } from "../context";
import { answersInput, type FilledForm, fillForm, formId } from "../evidence/filled-form";
import { saveRecords } from "../evidence/save-records";
import { day, freeText, id } from "../inputs";
import { readSettings } from "../installation/read-settings";

export const observationInput = z.object({
  id: formId,
  teacherId: id,
  day,
  answers: answersInput,
  note: freeText(5000).default(""),
});

export async function recordObservation(
  context: Context,
  actor: Person,
  input: z.infer<typeof observationInput>,
): Promise<{ id: string }> {
  requireRole(actor, "observer");
  if (input.teacherId === actor.id) {
    throw new Refusal("forbidden", { en: "Nobody observes their own lesson.", zh: "不能为自己的课评分。" });
  }
  await saverOf(context)(fillForm({ ...input, instrument: LESSON_OBSERVATION, author: actor }));
  context.wakeScoring();
  return { id: input.id };
}

const saverOf = oncePerDatabase((context) =>
  groupCommit<FilledForm>(context.db, (tx, sheets) => saveSheets(context, tx, sheets)),
);

async function saveSheets(context: Context, tx: Database, sheets: FilledForm[]): Promise<(Refusal | null)[]> {
  const { today } = await readSettings(context, tx);
  // The inner select hides the list's length, for which PostgreSQL would otherwise plan afresh each time.
  const found = await prepared<{ id: number }>(
    tx,
    sql`select id from people where id = any((select ${integers(sheets.map((sheet) => sheet.teacherId))})::int[]) and ${isObservable}`,
  );
  const observable = new Set(found.map((teacher) => teacher.id));
  const refusals = sheets.map((sheet) => {
    if (!observable.has(sheet.teacherId)) return noSuchTeacher();
    if (sheet.day <= today) return null;
    return new Refusal("invalid", { en: "The lesson's date is in the future.", zh: "听课日期不能晚于今天。" });
  });
  const savings = await saveRecords(
    tx,
    sheets.filter((_, index) => !refusals[index]),
  );
  return refusals.map((refusal) => {
    const outcome = refusal ?? savings.shift();
    return outcome instanceof Refusal ? outcome : null;
  });
}
