import { randomInt } from "node:crypto";
import { activities } from "@teachline/db/schema/activities";
import { ACTIVITY_KINDS, isMarked, MAX_ACTIVITY_QUESTIONS } from "@teachline/domain/activity/activity";
import { type Question, toQuestion } from "@teachline/domain/activity/question";
import { emptyTally } from "@teachline/domain/activity/tally";
import { itemsOf } from "@teachline/domain/form/form";
import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import { z } from "zod";
import type { Person } from "../access/actor";
import { type Activity, findOwnActivity, findOwnCourse } from "../access/own-courses";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { day, freeText, id, nameText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { announceRooms } from "../live/announce";
import { holdPerson } from "../people/hold-person";
import { freezeForm } from "./freeze-form";
import { openActivity, requireCurrent, requireNotPast } from "./open-activity";
import { listQuestions, noSuchQuestion, topicText } from "./question-bank";
import { questionInput, readQuestionInput } from "./question-input";
import { activityInput } from "./read-activity";

const courseIds = z.array(id).min(1).max(50);

export const detailsInput = z.object({
  title: nameText,
  instructions: freeText(2000).default(""),
  link: freeText(2000)
    .pipe(z.url({ protocol: /^https?$/ }))
    .nullable()
    .default(null),
  dueOn: day.nullable().default(null),
});

export const issueInput = detailsInput.extend({
  courseIds,
  kind: z.enum(ACTIVITY_KINDS),
  /** Polls take their titles from their questions. */
  title: nameText.optional(),
  /** The questions are these from the bank, then any drawn from it at random, then those typed here. */
  questionIds: z.array(id).max(MAX_ACTIVITY_QUESTIONS).default([]),
  /** A null topic means any. */
  draw: z.object({ topic: topicText.nullable(), count: z.int().min(1).max(MAX_ACTIVITY_QUESTIONS) }).optional(),
  typed: z.array(questionInput).max(MAX_ACTIVITY_QUESTIONS).default([]),
  open: z.boolean().default(false),
});
type Issue = z.infer<typeof issueInput>;

export const copyInput = activityInput.extend({ courseIds });

type Contents = Pick<Activity, "kind" | "form" | "link" | "dueOn">;
type Issued = { id: number; courseId: number }[];

/** Gives each class its own copy. Each question of a poll becomes a poll, and `open` opens only the first. */
export async function issueActivity(context: Context, actor: Person, input: Issue): Promise<Issued> {
  const { kind, title, instructions, link, dueOn } = input;
  const questions = await gatherQuestions(context, actor, input);
  const forms =
    kind === "poll" && questions.length > 0
      ? questions.map((question) => freezeForm(kind, { title: question.text, instructions }, [question]))
      : [freezeForm(kind, { title: title ?? "", instructions }, questions)];
  if (kind !== "poll" && !title) throw new Refusal("invalid", { en: "Give it a title.", zh: "请填写标题。" });
  const contents = forms.map((form) => ({ kind, form, link, dueOn }));
  return context.db.transaction((tx) => store({ ...context, db: tx }, actor, input.courseIds, contents, input.open));
}

/** As a draft with no answers and no due date, which is also how last term's work comes into this one. */
export async function copyActivity(context: Context, actor: Person, input: z.infer<typeof copyInput>): Promise<Issued> {
  const { kind, form, link } = (await findOwnActivity(context.db, actor, input.activityId)).activity;
  const contents = [{ kind, form, link, dueOn: null }];
  return context.db.transaction((tx) => store({ ...context, db: tx }, actor, input.courseIds, contents, false));
}

async function gatherQuestions(context: Context, actor: Person, input: Issue): Promise<Question[]> {
  const { kind, questionIds, draw, typed } = input;
  const bank = await listQuestions(context, actor);
  const picked = [...new Set(questionIds)].map((questionId) => {
    const question = bank.find((one) => one.id === questionId);
    if (!question) throw noSuchQuestion();
    return question;
  });
  if (draw) {
    const pool = bank.filter(
      (one) =>
        !picked.includes(one) && (draw.topic ?? one.topic) === one.topic && (kind !== "quiz" || isMarked(one.item)),
    );
    if (pool.length < draw.count) {
      throw new Refusal("invalid", {
        en: `You asked for ${draw.count} questions at random, and your bank has ${pool.length} that fit.`,
        zh: `需要随机抽取 ${draw.count} 道题，但题库中只有 ${pool.length} 道符合条件。`,
      });
    }
    picked.push(
      ...seededRandom(randomInt(2 ** 31))
        .shuffle(pool)
        .slice(0, draw.count),
    );
  }
  const questions = [...picked.map(({ item }) => toQuestion(item)), ...typed.map(readQuestionInput)];
  if (questions.length <= MAX_ACTIVITY_QUESTIONS) return questions;
  throw new Refusal("invalid", {
    en: `An activity has at most ${MAX_ACTIVITY_QUESTIONS} questions.`,
    zh: `一项活动最多 ${MAX_ACTIVITY_QUESTIONS} 道题。`,
  });
}

async function store(
  context: Context,
  actor: Person,
  courseIds: number[],
  contents: Contents[],
  open: boolean,
): Promise<Issued> {
  const tx = context.db;
  const settings = await readSettings(context);
  for (const { dueOn } of contents) requireNotPast(dueOn, settings.today);
  await holdPerson(tx, actor.id);
  const issued: Issued = [];
  for (const courseId of [...new Set(courseIds)].sort((a, b) => a - b)) {
    requireCurrent(await findOwnCourse(tx, actor, courseId), settings);
    const added = await tx
      .insert(activities)
      .values(
        contents.map((one) => ({ ...one, courseId, state: "draft" as const, tally: emptyTally(itemsOf(one.form)) })),
      )
      .returning({ id: activities.id, kind: activities.kind, courseId: activities.courseId, dueOn: activities.dueOn });
    if (open && added[0]) await openActivity(tx, added[0], settings.today);
    issued.push(...added.map((one) => ({ id: one.id, courseId })));
  }
  await recordAudit(tx, actor, "activity.issue", { detail: { activityIds: issued.map((one) => one.id), open } });
  await announceRooms(tx, [`person:${actor.id}`]);
  return issued;
}
