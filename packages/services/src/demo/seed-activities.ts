import { randomUUID } from "node:crypto";
import { isChoice } from "@teachline/domain/activity/activity";
import { readQuestions } from "@teachline/domain/activity/read-questions";
import { addDays } from "@teachline/domain/calendar";
import { type Answer, type Item, itemsOf } from "@teachline/domain/form/form";
import { type Random, seededRandom } from "@teachline/stats/random";
import type { z } from "zod";
import { loadPerson } from "../access/actor";
import { findOwnActivity } from "../access/own-courses";
import { setActivityOpen } from "../activity/edit-activity";
import { issueActivity, issueInput } from "../activity/issue-activity";
import { type ListedCourse, listCourses } from "../activity/list-courses";
import { addQuestions, listQuestions } from "../activity/question-bank";
import { storeResponses } from "../activity/store-responses";
import type { Context } from "../context";
import { SAMPLE_QUESTIONS, SAMPLE_REPLIES } from "./sample-questions";
import { loadIdOf } from "./simulated-people";

const SEED = 45;

/** `ask` holds the numbers of sample questions, and `turnout` is the share of the class that answers. */
type Plan = Omit<z.input<typeof issueInput>, "courseIds"> & { ask: number[]; turnout: number };

const FINISHED: Plan[] = [
  {
    kind: "task",
    title: "Read the workshop's safety rules",
    instructions: "Read the rules, then answer both questions.",
    link: "https://example.org/safety-rules",
    ask: [1, 4],
    turnout: 0.8,
  },
  { kind: "poll", ask: [2], turnout: 0.95 },
  { kind: "poll", ask: [11], turnout: 0.9 },
  { kind: "question", title: "Before you go", ask: [9, 10], turnout: 0.65 },
  { kind: "quiz", title: "Safety and measurement", ask: [1, 3, 4, 5, 6, 7], turnout: 0.9 },
];
const OPEN_POLL: Plan = { kind: "poll", ask: [7, 6, 8], turnout: 0.6 };

/** A bank, finished activities of every kind in a course of this term and of the last, and an open poll with two to follow. */
export async function seedActivities(outer: Context, staffId: string): Promise<void> {
  const teacher = await loadPerson(outer.db, (await loadIdOf(outer.db))(staffId));
  if (!teacher) throw new Error("The demo's teacher has left.");
  await addQuestions(outer, teacher, readQuestions(SAMPLE_QUESTIONS));
  const bank = await listQuestions(outer, teacher);
  const random = seededRandom(SEED);

  const run = async (context: Context, { id, classSize }: ListedCourse, plan: Plan): Promise<void> => {
    const questionIds = plan.ask.map((number) => bank[number - 1]?.id);
    const [first] = await issueActivity(
      context,
      teacher,
      issueInput.parse({ ...plan, courseIds: [id], questionIds, open: true }),
    );
    const { activity, course } = await findOwnActivity(context.db, teacher, first?.id ?? 0);
    const submissions = Array.from({ length: Math.round(plan.turnout * classSize) }, () => {
      const skill = 0.35 + 0.55 * random.uniform();
      const answers = Object.fromEntries(
        itemsOf(activity.form).map((item) => [item.id, simulateAnswer(random, item, skill)]),
      );
      return {
        key: course.joinKey,
        taskId: activity.id,
        submissionId: randomUUID(),
        answers,
        receipt: { outcome: "stored" as const },
      };
    });
    const refusal = (await storeResponses(context, context.db, submissions)).find(Boolean);
    if (refusal) throw refusal;
    await setActivityOpen(context, teacher, { activityId: activity.id, open: plan === OPEN_POLL });
  };

  const courses = (await listCourses(outer, teacher)).sort(
    (a, b) => b.term.start.localeCompare(a.term.start) || b.classSize - a.classSize,
  );
  const [current, past] = [courses.find((course) => !course.past), courses.find((course) => course.past)];
  if (!current || !past) throw new Error("The demo's teacher has no courses.");
  const lastTerm = { ...outer, now: () => new Date(`${addDays(past.term.end, -30)}T12:00:00Z`) };
  for (const plan of FINISHED) await run(lastTerm, past, plan);
  for (const plan of [...FINISHED, OPEN_POLL]) await run(outer, current, plan);
}

/** A student knows an answer with the chance `skill`, and otherwise guesses. */
function simulateAnswer(random: Random, item: Item, skill: number): Answer {
  if (isChoice(item)) {
    const known = random.uniform() < skill ? (item.correct ?? []) : [];
    const guess = random.pick(item.options).id;
    if (item.type === "single") return known[0] ?? guess;
    return known.length > 0 ? known : [guess];
  }
  return item.type === "text" ? random.pick(SAMPLE_REPLIES) : Math.min(5, Math.ceil(4 * skill + 2 * random.uniform()));
}
