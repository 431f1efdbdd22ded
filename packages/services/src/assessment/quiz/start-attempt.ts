import { randomInt, randomUUID } from "node:crypto";
import { lock } from "@teachline/db/locks";
import { quizAttempts } from "@teachline/db/schema/assessments";
import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import type { z } from "zod";
import { type Person, requireRole } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { readSettings } from "../../installation/read-settings";
import { type instrumentIdInput, noSuchInstrument } from "../../instrument/instrument-versions";
import { listOfferedInstruments } from "../../instrument/list-offered-instruments";
import { loadInstrument } from "../../instrument/load-instrument";
import { loadAttempts, retakeDay, statusOf } from "./attempts";
import { drawQuestions } from "./draw-questions";

/** Draws an attempt from a quiz's latest version, or gives the one that is still open. The wait spans versions. */
export async function startAttempt(
  context: Context,
  actor: Person,
  input: z.infer<typeof instrumentIdInput>,
  seed = randomInt(2 ** 32),
): Promise<{ id: string }> {
  requireRole(actor, "teacher");
  const offered = (await listOfferedInstruments(context, { kind: "quiz" })).find(({ id }) => id === input.id);
  if (!offered) throw noSuchInstrument();
  const quiz = await loadInstrument(context, offered);
  const { today, timeZone } = await readSettings(context);
  return context.db.transaction(async (tx) => {
    await lock(tx, "assessments", [actor.id]);
    const earlier = (await loadAttempts(tx, actor)).filter(({ instrumentId }) => instrumentId === quiz.id);
    const [latest] = earlier;
    if (latest && statusOf(latest, context.now()) === "open") return { id: latest.id };
    const from = latest ? retakeDay(latest, timeZone) : today;
    if (from > today) {
      throw new Refusal("conflict", { en: `You can take this quiz again from ${from}.`, zh: `${from} 起可以重测。` });
    }
    const seen = earlier.flatMap(({ questions }) => questions.map(({ item }) => item));
    const id = randomUUID();
    await tx.insert(quizAttempts).values({
      id,
      teacherId: actor.id,
      instrumentId: quiz.id,
      instrumentVersion: quiz.version,
      questions: drawQuestions(quiz, seen, seededRandom(seed)),
      startedAt: context.now(),
    });
    await recordAudit(tx, actor, "quiz.start", { subjectId: actor.id, detail: { attemptId: id } });
    return { id };
  });
}
