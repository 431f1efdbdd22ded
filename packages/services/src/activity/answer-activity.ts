import { groupCommit } from "@teachline/db/group-commit";
import type { StudentAnswer, StudentReceipt } from "@teachline/domain/student-protocol";
import { noSuchActivity } from "../access/own-courses";
import { type Context, oncePerDatabase } from "../context";
import { id } from "../inputs";
import { countAsUse } from "./count-as-use";
import { type Submission, storeResponses } from "./store-responses";

const storerOf = oncePerDatabase((context) =>
  groupCommit<Submission>(context.db, (tx, submissions) => storeResponses(context, tx, submissions)),
);

export async function answerActivity(context: Context, answer: StudentAnswer): Promise<StudentReceipt> {
  // A number that PostgreSQL refuses would fail everyone who shares the transaction.
  if (!id.safeParse(answer.taskId).success) throw noSuchActivity();
  const submission: Submission = { ...answer, receipt: { outcome: "stored" } };
  await storerOf(context)(submission);
  if (submission.uncounted) await countAsUse(context, answer.taskId);
  return submission.receipt;
}
