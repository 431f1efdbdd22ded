import { people } from "@teachline/db/schema/people";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { noSuchTeacher, teachersObservableBy } from "../access/visibility";
import type { Context } from "../context";
import { answersInput, saveRecord } from "../evidence/save-record";
import { day, freeText, id } from "../inputs";
import { readSettings } from "../installation/read-settings";

export const observationInput = z.object({
  /** Made by the sender and kept for every retry. */
  id: z.uuid(),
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
  const observable = teachersObservableBy(actor);
  if (input.teacherId === actor.id)
    throw new Refusal("forbidden", { en: "Nobody observes their own lesson.", zh: "不能为自己的课评分。" });
  if (input.day > (await readSettings(context)).today) {
    throw new Refusal("invalid", { en: "The lesson's date is in the future.", zh: "听课日期不能晚于今天。" });
  }
  await context.db.transaction(async (tx) => {
    if (!(await tx.$count(people, and(eq(people.id, input.teacherId), observable)))) throw noSuchTeacher();
    await saveRecord(tx, actor, { ...input, instrument: LESSON_OBSERVATION });
  });
  context.wakeScoring();
  return { id: input.id };
}
