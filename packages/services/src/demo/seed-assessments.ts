import { randomUUID } from "node:crypto";
import { select } from "@teachline/db/query";
import { addDays, MS_PER_DAY } from "@teachline/domain/calendar";
import { NOT_APPLICABLE } from "@teachline/domain/form/form";
import { RESOURCE_REVIEW } from "@teachline/domain/instruments";
import { claimedItemId } from "@teachline/domain/review-form";
import { sql } from "drizzle-orm";
import { loadPerson, type Person } from "../access/actor";
import { isObservable, teachersVisibleTo } from "../access/visibility";
import { passSubmission } from "../assessment/pass-submission";
import { findAttempt } from "../assessment/quiz/attempts";
import { DATA_PRIVACY } from "../assessment/quiz/built-in/data-privacy";
import { finishAttempt } from "../assessment/quiz/finish-attempt";
import { startAttempt } from "../assessment/quiz/start-attempt";
import { reviewSubmission } from "../assessment/review-submission";
import { submitProof } from "../assessment/submit-proof";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { loadIdOf } from "./simulated-people";

const SIMULATED = "This submission is simulated. 本材料为模拟内容。";

type Personas = Record<"teacher" | "observer" | "head", string>;

const daysBefore = (context: Context, days: number): Context => ({
  ...context,
  now: () => new Date(+context.now() - days * MS_PER_DAY),
});

function proof(title: string, keywords: string[]) {
  const file = new File([`${title}\n${SIMULATED}\n`], "simulated 模拟材料.txt");
  return { id: randomUUID(), title, keywords, file, note: SIMULATED };
}

/** A review, a waiting certificate and a quiz. */
export async function seedOwnAssessments(context: Context, personas: Personas): Promise<void> {
  const { today } = await readSettings(context);
  const idOf = await loadIdOf(context.db);
  const teacher = (await loadPerson(context.db, idOf(personas.teacher))) as Person;
  const head = (await loadPerson(context.db, idOf(personas.head))) as Person;
  const daysAgo = (days: number): Context => daysBefore(context, days);

  const slides = proof("Reading wiring diagrams 电路图识读", ["slide-design", "workplace-cases"]);
  await submitProof(daysAgo(24), teacher, { ...slides, kind: "courseware" });
  await reviewSubmission(daysAgo(20), head, {
    id: slides.id,
    reviewId: randomUUID(),
    rubric: RESOURCE_REVIEW,
    answers: {
      [claimedItemId("slide-design")]: 4,
      [claimedItemId("workplace-cases")]: 3,
      goal: 4,
      workplace: 3,
      layout: 4,
      video: NOT_APPLICABLE,
      access: 3,
      rights: 2,
    },
    comment:
      "The diagrams build up clearly. Two photographs lack a source. 图示层层展开，很清楚；有两张照片未注明来源。",
  });
  await submitProof(daysAgo(3), teacher, {
    ...proof("Course in video editing 视频剪辑培训", ["video-editing"]),
    kind: "certificate",
    issuer: "Simulated Training Centre",
    issuedOn: addDays(today, -40),
  });

  const { id } = await startAttempt(daysAgo(8), teacher, DATA_PRIVACY, 1);
  const { paper } = await findAttempt(context, teacher, id);
  const choices = paper.map((item, at) => {
    const isRight = at > 0;
    return [item.id, item.options.find((option) => item.correct?.includes(option.id) === isRight)?.id];
  });
  await finishAttempt(daysAgo(8), teacher, { id, answers: Object.fromEntries(choices) });
}

/** The demo's teacher has assessments of their own, and a colleague's courseware awaits the observer. */
export async function seedAssessments(context: Context, personas: Personas): Promise<void> {
  await seedOwnAssessments(context, personas);
  const { db } = context;
  const idOf = await loadIdOf(db);
  const person = async (id: number): Promise<Person> => (await loadPerson(db, id)) as Person;
  const [teacherId, observerId] = [idOf(personas.teacher), idOf(personas.observer)];
  const head = await person(idOf(personas.head));
  const colleagues = await select<{ id: number }>(
    db,
    sql`select id from people where ${isObservable} and ${teachersVisibleTo(head)}
        and id not in ${[teacherId, observerId, head.id]} order by staff_id limit 1`,
  );
  for (const colleague of colleagues) {
    const exercise = proof("Lathe safety exercise 车床安全互动练习", ["interactive-content", "question-banks"]);
    await submitProof(daysBefore(context, 6), await person(colleague.id), { ...exercise, kind: "courseware" });
    await passSubmission(context, head, { id: exercise.id, observerId });
  }
}
