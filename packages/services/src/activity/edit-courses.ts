import { courses } from "@teachline/db/schema/activities";
import { MAX_CLASS_SIZE } from "@teachline/domain/activity/activity";
import { Refusal } from "@teachline/domain/refusal";
import { termOf } from "@teachline/domain/terms";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { findOwnCourse, noSuchCourse } from "../access/own-courses";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { randomKey } from "../feedback/keys";
import { id, nameText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { announceRooms } from "../live/announce";
import { followTeachingTable } from "./list-courses";

export const courseInput = z.object({ courseId: id });
export const newCourseInput = z.object({
  name: nameText,
  className: nameText,
  classSize: z.int().min(1).max(MAX_CLASS_SIZE),
});

/** A course of this term that the teaching table lacks. The table stays as it is, so campaigns know nothing of it. */
export async function addCourse(
  context: Context,
  actor: Person,
  input: z.infer<typeof newCourseInput>,
): Promise<{ id: number }> {
  const settings = await readSettings(context);
  const term = termOf(settings.today, settings.termStartMonths).start;
  const taken = new Refusal("conflict", {
    en: "You already have this course with this class.",
    zh: "您本学期已有这个班级的这门课程。",
  });
  const listed = await followTeachingTable(context, actor, settings);
  if (listed.some((one) => one.term.start === term && one.name === input.name && one.className === input.className)) {
    throw taken;
  }
  return context.db.transaction(async (tx) => {
    const [added] = await tx
      .insert(courses)
      .values({ ...input, term, teacherId: actor.id, own: true, joinKey: randomKey("course") })
      .onConflictDoNothing()
      .returning({ id: courses.id });
    if (!added) throw taken;
    await recordAudit(tx, actor, "course.add", { detail: { courseId: added.id } });
    return added;
  });
}

/** With its activities and their answers. */
export async function removeCourse(
  context: Context,
  actor: Person,
  { courseId }: z.infer<typeof courseInput>,
): Promise<void> {
  const listed = await followTeachingTable(context, actor, await readSettings(context));
  const course = listed.find((one) => one.id === courseId);
  if (!course) throw noSuchCourse();
  if (course.origin === "table") {
    throw new Refusal("conflict", {
      en: "This course is in the teaching table, which only an administrator can change.",
      zh: "这门课程在任课表中，只有管理员可以修改任课表。",
    });
  }
  await context.db.transaction(async (tx) => {
    await tx.delete(courses).where(eq(courses.id, courseId));
    await recordAudit(tx, actor, "course.remove", { detail: { courseId } });
  });
}

/** The old code and link stop working at once. */
export async function renewJoinKey(
  context: Context,
  actor: Person,
  { courseId }: z.infer<typeof courseInput>,
): Promise<void> {
  await context.db.transaction(async (tx) => {
    await findOwnCourse(tx, actor, courseId);
    await tx
      .update(courses)
      .set({ joinKey: randomKey("course") })
      .where(eq(courses.id, courseId));
    await recordAudit(tx, actor, "course.renew-key", { detail: { courseId } });
    await announceRooms(tx, [`person:${actor.id}`]);
  });
}
