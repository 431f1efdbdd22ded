import { lock } from "@teachline/db/locks";
import { bankQuestions } from "@teachline/db/schema/activities";
import { MAX_PASTED_QUESTIONS } from "@teachline/domain/activity/activity";
import { toItem, toQuestion } from "@teachline/domain/activity/question";
import type { Item } from "@teachline/domain/form/form";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { freeText, id } from "../inputs";
import { questionInput, readQuestionInput } from "./question-input";

const MAX_BANK_SIZE = 3000;

export const topicText = freeText(100);
const filedQuestion = z.object({ topic: topicText.default(""), question: questionInput });

export const addQuestionsInput = z.object({ questions: z.array(filedQuestion).min(1).max(MAX_PASTED_QUESTIONS) });
export const updateQuestionInput = filedQuestion.extend({ questionId: id });
export const deleteQuestionsInput = z.object({ questionIds: z.array(id).min(1).max(MAX_BANK_SIZE) });

export type BankQuestion = { id: number; topic: string; item: Item };

export function noSuchQuestion(): Refusal {
  return new Refusal("not-found", { en: "There is no such question in your bank.", zh: "您的题库中没有这道题。" });
}

/** The whole bank, oldest first. It is small enough for the page to search. */
export async function listQuestions({ db }: Context, actor: Person): Promise<BankQuestion[]> {
  requireRole(actor, "teacher");
  const { id, topic, item, teacherId } = bankQuestions;
  return db.select({ id, topic, item }).from(bankQuestions).where(eq(teacherId, actor.id)).orderBy(id);
}

/** A question that the bank already has under the same topic is left out, so that pasting twice does no harm. */
export async function addQuestions(
  context: Context,
  actor: Person,
  input: z.infer<typeof addQuestionsInput>,
): Promise<{ added: number; repeated: number }> {
  const identify = (topic: string, item: Item): string => JSON.stringify([topic, toQuestion(item)]);
  return context.db.transaction(async (tx) => {
    await lock(tx, "questionBank", [actor.id]);
    const bank = await listQuestions({ ...context, db: tx }, actor);
    const fresh = new Map(
      input.questions.map(({ topic, question }) => {
        const item = toItem(readQuestionInput(question));
        return [identify(topic, item), { teacherId: actor.id, topic, item }];
      }),
    );
    for (const { topic, item } of bank) fresh.delete(identify(topic, item));
    if (bank.length + fresh.size > MAX_BANK_SIZE) {
      throw new Refusal("conflict", {
        en: `A bank holds at most ${MAX_BANK_SIZE} questions. Delete some first.`,
        zh: `题库最多容纳 ${MAX_BANK_SIZE} 道题，请先删除一些。`,
      });
    }
    if (fresh.size > 0) await tx.insert(bankQuestions).values([...fresh.values()]);
    await recordAudit(tx, actor, "questions.add", { detail: { count: fresh.size } });
    return { added: fresh.size, repeated: input.questions.length - fresh.size };
  });
}

export async function updateQuestion(
  context: Context,
  actor: Person,
  input: z.infer<typeof updateQuestionInput>,
): Promise<void> {
  requireRole(actor, "teacher");
  await context.db.transaction(async (tx) => {
    const { rowCount } = await tx
      .update(bankQuestions)
      .set({ topic: input.topic, item: toItem(readQuestionInput(input.question)) })
      .where(and(eq(bankQuestions.id, input.questionId), eq(bankQuestions.teacherId, actor.id)));
    if (!rowCount) throw noSuchQuestion();
    await recordAudit(tx, actor, "questions.update", { detail: { questionId: input.questionId } });
  });
}

export async function deleteQuestions(
  context: Context,
  actor: Person,
  input: z.infer<typeof deleteQuestionsInput>,
): Promise<void> {
  requireRole(actor, "teacher");
  await context.db.transaction(async (tx) => {
    const { rowCount } = await tx
      .delete(bankQuestions)
      .where(and(inArray(bankQuestions.id, input.questionIds), eq(bankQuestions.teacherId, actor.id)));
    if (!rowCount) throw noSuchQuestion();
    await recordAudit(tx, actor, "questions.delete", { detail: { count: rowCount } });
  });
}
