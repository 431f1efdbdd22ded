import type { Database } from "@teachline/db/connect";
import { groupCommit } from "@teachline/db/group-commit";
import { integers, only, prepared } from "@teachline/db/query";
import { dayAt } from "@teachline/domain/calendar";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { MAX_NOTE_LENGTH } from "@teachline/domain/observation";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { isObservable, noSuchTeacher } from "../access/visibility";
import { type Context, oncePerDatabase } from "../context";
import { answersInput, type FilledForm, fillForm, formId } from "../evidence/filled-form";
import { saveRecords } from "../evidence/save-records";
import { day, freeText, id } from "../inputs";
import { instrumentRef, loadInstrument } from "../instrument/load-instrument";
import type { Reminder } from "../reminder/remind";
import { claimAssignments, completeAssignments } from "./assignment/complete-assignments";
import type { Sheet } from "./sheet";
import { storeTimedNotes, timedNotesInput } from "./timed-notes";

export const observationInput = z.object({
  id: formId,
  teacherId: id,
  day,
  answers: answersInput,
  note: freeText(MAX_NOTE_LENGTH).default(""),
  /** The built-in lesson observation if absent. */
  instrument: instrumentRef.optional(),
  /** Absent for a drop-in. */
  assignmentId: id.optional(),
  timedNotes: timedNotesInput.optional(),
  /** Who filled it in. A sheet that waited on a shared device must not be stored under the next person to sign in. */
  observerId: id.optional(),
});

export async function recordObservation(
  context: Context,
  actor: Person,
  input: z.infer<typeof observationInput>,
): Promise<{ id: string }> {
  const { assignmentId, timedNotes = [], observerId = actor.id, ...answered } = input;
  if (observerId !== actor.id) {
    throw new Refusal("signed-out", {
      en: "Someone else filled in this sheet. They must sign in to send it.",
      zh: "此听课表由他人填写，须由其本人登录后提交。",
    });
  }
  requireRole(actor, "observer");
  if (input.teacherId === actor.id) {
    throw new Refusal("forbidden", { en: "Nobody observes their own lesson.", zh: "不能为自己的课评分。" });
  }
  const instrument = input.instrument
    ? await loadInstrument(context, input.instrument, { kind: "observation" })
    : LESSON_OBSERVATION;
  await saverOf(context)({ ...fillForm({ ...answered, instrument, author: actor }), assignmentId, timedNotes });
  context.wakeScoring();
  return { id: input.id };
}

const saverOf = oncePerDatabase((context) =>
  groupCommit<Sheet>(context.db, (tx, sheets) => saveSheets(context, tx, sheets)),
);

/** Assignments and timed notes cost a statement only if some sheet has them. Returns what refuses each sheet, or null. */
export async function saveSheets(context: Context, tx: Database, sheets: Sheet[]): Promise<(Refusal | null)[]> {
  // The inner select hides the list's length, for which PostgreSQL would otherwise plan afresh each time.
  const teacherIds = sql`(select ${integers(sheets.map((sheet) => sheet.teacherId))})::int[]`;
  const { timeZone, found } = only(
    await prepared<{ timeZone: string; found: number[] }>(
      tx,
      sql`select time_zone as "timeZone", array(select id from people where id = any(${teacherIds}) and ${isObservable}) as found
          from settings`,
    ),
  );
  const [today, observable] = [dayAt(context.now(), timeZone), new Set(found)];
  const claim = await claimAssignments(tx, sheets);
  const refusals = sheets.map((sheet) => {
    if (!observable.has(sheet.teacherId)) return noSuchTeacher();
    if (sheet.day <= today) return claim(sheet);
    return new Refusal("invalid", { en: "The lesson's date is in the future.", zh: "听课日期不能晚于今天。" });
  });
  const accepted = sheets.filter((_, index) => !refusals[index]);
  const savings = await storeTimedNotes(tx, accepted, await saveRecords(tx, accepted, tellTeacher));
  await completeAssignments(
    tx,
    accepted.filter((_, index) => savings[index] === "saved"),
  );
  return refusals.map((refusal) => {
    const outcome = refusal ?? savings.shift();
    return outcome instanceof Refusal ? outcome : null;
  });
}

function tellTeacher({ id, teacherId, day }: FilledForm): Reminder {
  return {
    personId: teacherId,
    path: `/observations/${id}`,
    text: {
      en: `Your lesson of ${day} was observed. Read the sheet, and reply if you wish.`,
      zh: `您 ${day} 的课有了听课记录，可查看并回复。`,
    },
  };
}
