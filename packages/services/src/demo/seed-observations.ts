import { randomUUID } from "node:crypto";
import { observationAssignments, observationReplies } from "@teachline/db/schema/observations";
import { reminders } from "@teachline/db/schema/reminders";
import { addDays, type Day, dayNumber, earlier } from "@teachline/domain/calendar";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { type Term, termBefore, termOf } from "@teachline/domain/terms";
import type { DemoCollege } from "@teachline/simulation/demo-college";
import { drawSitting } from "@teachline/simulation/sittings";
import { type Random, seededRandom } from "@teachline/stats/random";
import { inArray, isNull, like } from "drizzle-orm";
import { OPERATOR } from "../access/actor";
import type { Context } from "../context";
import { fillForm } from "../evidence/filled-form";
import { readSettings } from "../installation/read-settings";
import { assignObservations } from "../observation/assignment/assign-observations";
import { loadObservers } from "../observation/assignment/list-observers";
import { type Assignment, loadUnitAssignments } from "../observation/assignment/load-assignments";
import { findScope } from "../observation/assignment/scope";
import { saveSheets } from "../observation/record-observation";
import type { Sheet } from "../observation/sheet";

const SEED = 31;
const ITEMS_SEEN = 8;
const MIN_PARTICIPATION = 0.5;
const MOMENTS = [
  "Simulated note: the class opens with a recap on the big screen.",
  "Simulated note: a quick poll. Most answer, and the results are discussed.",
  "Simulated note: the back row cannot read the slide.",
  "Simulated note: students work in pairs while the teacher walks round.",
  "Simulated note: one student's work is shown to the class.",
];
const CLOSING_NOTE = "Simulated note: the demonstration was clear. Next time, try asking the quieter tables first.";
const REPLY = "Simulated reply: thank you. I will try that with next week's class.";

/** Last term's observations, all done, and this term's: some done, some overdue and some to come. */
export async function seedObservations(context: Context, college: DemoCollege): Promise<void> {
  const { db } = context;
  const { today, termStartMonths } = await readSettings(context);
  const { teacher, observer } = college.personas;
  const random = seededRandom(SEED);
  const isOfTeacher = (visit: Assignment[]): boolean => visit.some((one) => one.teacher.staffId === teacher);
  const isOfObserver = (visit: Assignment[]): boolean => visit.some((one) => one.observer.staffId === observer);

  async function observe(visits: Assignment[][], term: Term): Promise<Sheet[]> {
    const days = dayNumber(earlier(today, term.end)) - dayNumber(term.start);
    const sheets = visits.flatMap((visit) =>
      drawSheets(random, college, visit, addDays(term.start, random.integer(days))),
    );
    const refusal = (await saveSheets(context, db, sheets)).find(Boolean);
    if (refusal) throw refusal;
    return sheets;
  }

  async function setDue(visits: Assignment[][], dueOn: Day): Promise<void> {
    const ids = visits.flat().map(({ id }) => id);
    await db.update(observationAssignments).set({ dueOn }).where(inArray(observationAssignments.id, ids));
  }

  const lastTerm = termBefore(today, termStartMonths);
  const answered = (await observe(await assign(context, lastTerm, 0.8), lastTerm)).filter(
    ({ author }, index) => author.staffId === observer || index % 4 === 0,
  );
  if (answered.length > 0)
    await db.insert(observationReplies).values(answered.map(({ id }) => ({ recordId: id, text: REPLY })));
  await db.delete(observationAssignments).where(isNull(observationAssignments.recordId));
  await db.delete(reminders).where(like(reminders.path, "/observations%"));

  const term = termOf(today, termStartMonths);
  const visits = random.shuffle(await assign(context, term, 0.3));
  const own = visits.filter((visit) => isOfObserver(visit) && !isOfTeacher(visit));
  const others = visits.filter((visit) => !isOfObserver(visit) && !isOfTeacher(visit));
  await observe(
    [...visits.filter(isOfTeacher), ...own.slice(3, 4), ...others.filter((_, index) => index % 5 === 0)],
    term,
  );
  await setDue([...own.slice(0, 1), ...others.filter((_, index) => index % 10 === 1)], addDays(today, -1));
  await setDue(own.slice(1, 3), addDays(today, 3));
}

/** Assigns a visit for each teacher as on the term's first day, and returns each visit's assignments. */
async function assign(context: Context, term: Term, doubleShare: number): Promise<Assignment[][]> {
  const scope = { unitId: (await readSettings(context)).rootUnitId, term: term.start };
  await assignObservations({ ...context, now: () => new Date(`${term.start}T12:00:00Z`) }, OPERATOR, {
    ...scope,
    instrument: { id: LESSON_OBSERVATION.id, version: LESSON_OBSERVATION.version },
    dueOn: term.end,
    observerIds: (await loadObservers(context.db, term)).map(({ id }) => id),
    quota: 1,
    cap: 20,
    doubleShare,
  });
  const assignments = await loadUnitAssignments(context.db, await findScope(context, OPERATOR, scope));
  const visitIds = new Set(assignments.map(({ visitId }) => visitId));
  return [...visitIds].map((visitId) => assignments.filter((one) => one.visitId === visitId));
}

/** A visit's observers see the same things, and each rates them with their own severity and error. */
function drawSheets(random: Random, { world }: DemoCollege, visit: Assignment[], day: Day): Sheet[] {
  const forms = { ...world.forms, observation: random.shuffle(world.forms.observation).slice(0, ITEMS_SEEN) };
  const traits = { ...world.traits, observationItems: { min: ITEMS_SEEN, max: ITEMS_SEEN } };
  return visit.flatMap(({ id, teacher, observer }) => {
    const hidden = world.teachers.find(({ staffId }) => staffId === teacher.staffId);
    const observers = world.observers.filter(({ staffId }) => staffId === observer.staffId);
    // Those who seldom take part stay short of evidence, which the cohort page is to show.
    if (!hidden || hidden.participation < MIN_PARTICIPATION || observers.length === 0) return [];
    const ratings = drawSitting(random, { ...world, forms, traits, observers }, hidden, "observation", day);
    const answers = Object.fromEntries(ratings.map(({ target, score }) => [target, score]));
    const form = { id: randomUUID(), instrument: LESSON_OBSERVATION, author: observer, teacherId: teacher.id, day };
    const timedNotes = MOMENTS.map((text, index) => ({ minute: 9 * index + random.integer(6), text }));
    return { ...fillForm({ ...form, answers, note: CLOSING_NOTE }), assignmentId: id, timedNotes };
  });
}
