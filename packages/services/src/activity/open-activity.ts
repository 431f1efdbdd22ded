import type { Database } from "@teachline/db/connect";
import { activities } from "@teachline/db/schema/activities";
import type { Day } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { termOf } from "@teachline/domain/terms";
import { and, eq, sql } from "drizzle-orm";
import type { Activity, Course } from "../access/own-courses";
import type { Settings } from "../installation/read-settings";

export function requireCurrent(course: Course, { today, termStartMonths }: Settings): void {
  if (termOf(course.term, termStartMonths).end >= today) return;
  throw new Refusal("conflict", {
    en: `The term of “${course.name}” is over. Copy the activity to a course of this term.`,
    zh: `“${course.name}”所在的学期已结束。请把活动复制到本学期的课程。`,
  });
}

export function requireNotPast(dueOn: Day | null, today: Day): void {
  if (dueOn === null || dueOn >= today) return;
  throw new Refusal("invalid", { en: "The due date has already passed.", zh: "截止日期不能早于今天。" });
}

/** A due date that has passed is dropped. A class has one open poll, so opening one closes the last. */
export async function openActivity(
  tx: Database,
  { id, kind, courseId, dueOn }: Pick<Activity, "id" | "kind" | "courseId" | "dueOn">,
  today: Day,
): Promise<void> {
  if (kind === "poll") {
    // The course's lock puts two openings in turn. Its polls are locked in the order in which answers lock them.
    await tx.execute(sql`select from courses where id = ${courseId} for no key update`);
    const polls = and(eq(activities.courseId, courseId), eq(activities.kind, "poll"));
    await tx.execute(sql`select from activities where ${polls} order by id for no key update`);
    await tx
      .update(activities)
      .set({ state: "closed" })
      .where(and(polls, eq(activities.state, "open")));
  }
  await tx
    .update(activities)
    .set({ state: "open", dueOn: dueOn !== null && dueOn < today ? null : dueOn })
    .where(eq(activities.id, id));
}
