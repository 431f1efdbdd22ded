import type { Database } from "@teachline/db/connect";
import { batch, prepared, writeTogether } from "@teachline/db/query";
import { records } from "@teachline/db/schema/evidence";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, sql } from "drizzle-orm";
import { insertAudits } from "../audit/record-audit";
import { insertReminders, notifyReminded, type Reminder } from "../reminder/remind";
import { insertChanges } from "../scoring/enqueue";
import { insertRatings } from "./add-ratings";
import type { FilledForm } from "./filled-form";

/** `repeated` is a retry of a form that is already stored. */
export type Saving = "saved" | "repeated" | Refusal;

/**
 * Stores forms with their evidence, audit entries and scoring jobs, and says what became of each.
 * `tell` words a reminder of each new one, which costs no further round trip.
 */
export async function saveRecords(
  tx: Database,
  forms: FilledForm[],
  tell?: (form: FilledForm) => Reminder,
): Promise<Saving[]> {
  const firstById = new Map(forms.toReversed().map((form) => [form.id, form]));
  const inserted = await prepared<{ id: string }>(
    tx,
    sql`insert into records (id, teacher_id, author_id, source, instrument_id, instrument_version, day, answers, note, shared)
        select * from ${batch([...firstById.values()], {
          id: ["uuid", (form) => form.id],
          teacher_id: ["int", (form) => form.teacherId],
          author_id: ["int", (form) => form.author.id],
          source: ["source", (form) => form.source],
          instrument_id: ["text", (form) => form.instrument.id],
          instrument_version: ["int", (form) => form.instrument.version],
          day: ["date", (form) => form.day],
          answers: ["jsonb", (form) => JSON.stringify(form.answers)],
          note: ["text", (form) => form.note ?? ""],
          shared: ["boolean", (form) => form.shared ?? false],
        })}
        order by id on conflict do nothing returning id`,
  );
  const saved = inserted.map(({ id }) => firstById.get(id) as FilledForm);
  const reminders = tell ? saved.map(tell) : [];
  const writes = [
    insertRatings(
      saved.flatMap((form) => form.ratings),
      null,
    ),
    insertChanges(
      "live",
      saved.map(({ teacherId, day }) => ({ teacherId, fromDay: day })),
    ),
    insertAudits(
      saved.map(({ id, author, source, teacherId }) => ({
        actorId: author.id,
        action: `${source}.record`,
        subjectId: teacherId,
        detail: { recordId: id },
      })),
    ),
    insertReminders(reminders),
  ];
  await writeTogether(tx, writes, notifyReminded(reminders));
  const savings: Saving[] = [];
  for (const form of forms) savings.push(saved.includes(form) ? "saved" : await compareWithStored(tx, form));
  return savings;
}

/** Saying "saved" to a form that was edited after its first, unacknowledged save would lose the edit. */
async function compareWithStored(tx: Database, form: FilledForm): Promise<Saving> {
  const same = await tx.$count(
    records,
    and(
      eq(records.id, form.id),
      eq(records.authorId, form.author.id),
      eq(records.teacherId, form.teacherId),
      eq(records.note, form.note ?? ""),
      // A self-assessment is dated by the server, and its retry may come after midnight.
      form.source === "self" ? eq(records.shared, form.shared ?? false) : eq(records.day, form.day),
      eq(records.answers, form.answers),
    ),
  );
  return same ? "repeated" : editedSinceSaved();
}

export function editedSinceSaved(): Refusal {
  return new Refusal("conflict", {
    en: "An earlier version of this form was already saved, so these changes were not. Send them as a new form.",
    zh: "此表较早的版本已经保存，本次修改未保存。请作为新表重新提交。",
  });
}
