import { submissionFiles } from "@teachline/db/schema/assessments";
import { eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Person } from "../access/actor";
import type { Context } from "../context";
import {
  changeSubmission,
  lockSubmission,
  requireWaiting,
  type submissionIdInput,
  submissionPath,
} from "./find-submission";

const ERASED = { title: "", note: "", url: null, issuer: null, issuedOn: null, fileName: null, contentHash: "" };

/** A teacher takes back what is still waiting. Its file and its words are erased: it may have been the wrong file. */
export async function withdrawSubmission(
  { db }: Context,
  actor: Person,
  { id }: z.infer<typeof submissionIdInput>,
): Promise<void> {
  await db.transaction(async (tx) => {
    const submission = await lockSubmission(tx, id, sql`teacher_id = ${actor.id}`);
    if (submission.status === "withdrawn") return;
    requireWaiting(submission);
    await tx.delete(submissionFiles).where(eq(submissionFiles.submissionId, id));
    await tx.execute(sql`delete from reminders where path = ${submissionPath(id)}`);
    await changeSubmission(tx, actor, submission, "submission.withdraw", { ...ERASED, status: "withdrawn" });
  });
}
