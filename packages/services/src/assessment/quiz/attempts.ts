import type { Database } from "@teachline/db/connect";
import { quizAttempts } from "@teachline/db/schema/assessments";
import { QUIZ_RULES } from "@teachline/domain/assessment";
import { addDays, type Day, dayAt } from "@teachline/domain/calendar";
import type { ChoiceItem } from "@teachline/domain/form/form";
import type { Instrument } from "@teachline/domain/instrument";
import { Refusal } from "@teachline/domain/refusal";
import { and, desc, eq } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../../access/actor";
import type { Context } from "../../context";
import { formId } from "../../evidence/filled-form";
import { loadInstrument } from "../../instrument/load-instrument";
import { paperOf } from "./draw-questions";

export type StoredAttempt = typeof quizAttempts.$inferSelect;
export type AttemptStatus = "open" | "marked" | "lapsed";

export const attemptIdInput = z.object({ id: formId });

export const endOf = ({ startedAt }: StoredAttempt): Date => new Date(Number(startedAt) + QUIZ_RULES.minutes * 60_000);

export function statusOf(attempt: StoredAttempt, now: Date): AttemptStatus {
  if (attempt.answers) return "marked";
  return now < endOf(attempt) ? "open" : "lapsed";
}

/** The wait runs from the start, so that leaving an attempt unfinished does not shorten it. */
export function retakeDay({ startedAt }: StoredAttempt, timeZone: string): Day {
  return addDays(dayAt(startedAt, timeZone), QUIZ_RULES.waitDays);
}

/** The latest first. */
export function loadAttempts(db: Database, { id }: Person): Promise<StoredAttempt[]> {
  return db.select().from(quizAttempts).where(eq(quizAttempts.teacherId, id)).orderBy(desc(quizAttempts.startedAt));
}

/** One of the actor's own, with the key. Nobody else reads an attempt. */
export async function findAttempt(
  context: Context,
  actor: Person,
  id: string,
  tx: Database = context.db,
): Promise<{ attempt: StoredAttempt; quiz: Instrument; paper: ChoiceItem[] }> {
  const [attempt] = await tx
    .select()
    .from(quizAttempts)
    .where(and(eq(quizAttempts.id, id), eq(quizAttempts.teacherId, actor.id)));
  if (!attempt) throw new Refusal("not-found", { en: "There is no such attempt.", zh: "找不到这次测验。" });
  const quiz = await loadInstrument(context, { id: attempt.instrumentId, version: attempt.instrumentVersion }, { tx });
  return { attempt, quiz, paper: paperOf(quiz, attempt.questions) };
}
