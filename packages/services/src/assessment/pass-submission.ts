import { select } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { canObserve } from "../access/observations";
import { submissionsOverseenBy } from "../access/submissions";
import type { Context } from "../context";
import { id } from "../inputs";
import type { NamedPerson } from "../observation/named-person";
import { byName } from "../people/name-order";
import { remind } from "../reminder/remind";
import { changeSubmission, lockSubmission, reminderOf, requireWaiting, submissionIdInput } from "./find-submission";

/** A null `observerId` takes it back. */
export const passSubmissionInput = submissionIdInput.extend({ observerId: id.nullable() });

/** Everyone to whom a submission can be passed, in name order. */
export async function listReviewers({ db }: Pick<Context, "db">, actor: Person): Promise<NamedPerson[]> {
  requireRole(actor, "head", "administrator");
  const observers = await select<NamedPerson>(
    db,
    sql`select id, name, staff_id as "staffId" from people observers where ${canObserve(sql`observers.id`)} order by id`,
  );
  return observers.sort(byName);
}

export async function passSubmission(
  { db }: Context,
  actor: Person,
  { id, observerId }: z.infer<typeof passSubmissionInput>,
): Promise<void> {
  await db.transaction(async (tx) => {
    const submission = await lockSubmission(tx, id, submissionsOverseenBy(actor));
    requireWaiting(submission);
    if (submission.observerId === observerId) return;
    if (observerId !== null) {
      const observers = await listReviewers({ db: tx }, actor);
      if (observerId === submission.teacherId || !observers.some((observer) => observer.id === observerId)) {
        throw new Refusal("invalid", {
          en: "Choose a current observer other than the teacher.",
          zh: "请选择提交者本人以外的在职听课人。",
        });
      }
      const text = { en: `You are asked to review “${submission.title}”.`, zh: `请您评审“${submission.title}”。` };
      await remind(tx, [reminderOf(submission, observerId, text)]);
    }
    await changeSubmission(tx, actor, submission, "submission.pass", { observerId });
  });
}
