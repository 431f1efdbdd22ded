import { records } from "@teachline/db/schema/evidence";
import type { Day } from "@teachline/domain/calendar";
import type { Answers, Form } from "@teachline/domain/form/form";
import { withoutKey } from "@teachline/domain/form/score-answers";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Person } from "../../access/actor";
import type { Context } from "../../context";
import { readSettings } from "../../installation/read-settings";
import { type AttemptStatus, type attemptIdInput, endOf, findAttempt, retakeDay, statusOf } from "./attempts";
import { type Marking, markPaper } from "./mark-paper";

export type Attempt = {
  id: string;
  status: AttemptStatus;
  endsAt: string;
  retakeOn: Day;
  /** The drawn questions without their key; none once it has lapsed. */
  form: Form;
  /** `counted`: it gave evidence. */
  result: (Marking & { answers: Answers; counted: boolean }) | null;
};

export async function readAttempt(
  context: Context,
  actor: Person,
  { id }: z.infer<typeof attemptIdInput>,
): Promise<Attempt> {
  const { attempt, quiz, paper } = await findAttempt(context, actor, id);
  const { timeZone } = await readSettings(context);
  const status = statusOf(attempt, context.now());
  const { languages, title, introduction } = quiz;
  const sections = status === "lapsed" ? [] : [{ id: "paper", title, items: paper }];
  const { answers } = attempt;
  return {
    id,
    status,
    endsAt: endOf(attempt).toISOString(),
    retakeOn: retakeDay(attempt, timeZone),
    form: withoutKey({ languages, title, introduction, sections }),
    result: answers && {
      ...markPaper(paper, answers),
      answers,
      counted: (await context.db.$count(records, eq(records.id, id))) > 0,
    },
  };
}
