import type { Day } from "@teachline/domain/calendar";
import type { Text } from "@teachline/domain/form/form";
import { type Person, requireRole } from "../../access/actor";
import type { Context } from "../../context";
import { readSettings } from "../../installation/read-settings";
import { listOfferedInstruments } from "../../instrument/list-offered-instruments";
import { loadInstrument } from "../../instrument/load-instrument";
import { type AttemptStatus, loadAttempts, retakeDay, statusOf } from "./attempts";
import { questionsOf, testedKeywords } from "./draw-questions";

export type ListedQuiz = {
  id: string;
  title: Text;
  /** Those that it has enough questions to rate. */
  keywords: string[];
  latest: { id: string; status: AttemptStatus; retakeOn: Day } | null;
};

/** The quizzes on offer, each with the actor's latest attempt. */
export async function listQuizzes(context: Context, actor: Person): Promise<ListedQuiz[]> {
  requireRole(actor, "teacher");
  const { timeZone } = await readSettings(context);
  const attempts = await loadAttempts(context.db, actor);
  const listed: ListedQuiz[] = [];
  for (const ref of await listOfferedInstruments(context, { kind: "quiz" })) {
    const quiz = await loadInstrument(context, ref);
    const latest = attempts.find(({ instrumentId }) => instrumentId === quiz.id);
    listed.push({
      id: quiz.id,
      title: quiz.title,
      keywords: testedKeywords(questionsOf(quiz)).map(({ keyword }) => keyword),
      latest: latest
        ? { id: latest.id, status: statusOf(latest, context.now()), retakeOn: retakeDay(latest, timeZone) }
        : null,
    });
  }
  return listed;
}
