import { isDeepStrictEqual } from "node:util";
import { lock } from "@teachline/db/locks";
import { quizAttempts } from "@teachline/db/schema/assessments";
import { QUIZ_RATER } from "@teachline/domain/assessment";
import { checkAnswers } from "@teachline/domain/form/check-answers";
import { Refusal } from "@teachline/domain/refusal";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { hasRole, type Person, requireRole } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { answersInput } from "../../evidence/filled-form";
import { saveRecords } from "../../evidence/save-records";
import { readSettings } from "../../installation/read-settings";
import { attemptIdInput, findAttempt, statusOf } from "./attempts";
import { markPaper } from "./mark-paper";

export const finishAttemptInput = attemptIdInput.extend({ answers: answersInput });

/** Marks an attempt, once. An administrator can read every key, so theirs gives no evidence. */
export async function finishAttempt(
  context: Context,
  actor: Person,
  input: z.infer<typeof finishAttemptInput>,
): Promise<void> {
  requireRole(actor, "teacher");
  const { id } = input;
  const { today } = await readSettings(context);
  await context.db.transaction(async (tx) => {
    await lock(tx, "assessments", [actor.id]);
    const { attempt, quiz, paper } = await findAttempt(context, actor, id, tx);
    const answers = checkAnswers({ sections: [{ id: "paper", title: {}, items: paper }] }, input.answers);
    if (isDeepStrictEqual(attempt.answers, answers)) return;
    const status = statusOf(attempt, context.now());
    if (status === "marked") {
      throw new Refusal("conflict", { en: "This attempt has already been marked.", zh: "这次测验已经交卷。" });
    }
    if (status === "lapsed") {
      throw new Refusal("conflict", { en: "The time for this attempt has run out.", zh: "这次测验已超过作答时限。" });
    }
    await tx.update(quizAttempts).set({ answers }).where(eq(quizAttempts.id, id));
    await recordAudit(tx, actor, "quiz.finish", { subjectId: actor.id, detail: { attemptId: id } });

    const sitting = { teacherId: actor.id, day: today, source: "assessment" } as const;
    const ratings = markPaper(paper, answers).ratings.map((rating) => ({
      ...sitting,
      ...rating,
      rater: QUIZ_RATER,
      recordId: id,
    }));
    if (ratings.length === 0 || hasRole(actor, "administrator")) return;
    await saveRecords(tx, [{ ...sitting, id, instrument: quiz, author: actor, answers, ratings }]);
  });
  context.wakeScoring();
}
