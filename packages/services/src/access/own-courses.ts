// Courses, activities and question banks are their teacher's alone. To anyone else they look absent.

import type { Database } from "@teachline/db/connect";
import { activities, courses } from "@teachline/db/schema/activities";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq } from "drizzle-orm";
import { type Person, requireRole } from "./actor";

export type Course = typeof courses.$inferSelect;
export type Activity = typeof activities.$inferSelect;

export function noSuchCourse(): Refusal {
  return new Refusal("not-found", { en: "There is no such course.", zh: "找不到这门课程。" });
}

export function noSuchActivity(): Refusal {
  return new Refusal("not-found", { en: "There is no such activity.", zh: "找不到这项活动。" });
}

export async function findOwnCourse(db: Database, actor: Person, courseId: number): Promise<Course> {
  requireRole(actor, "teacher");
  const [course] = await db
    .select()
    .from(courses)
    .where(and(eq(courses.id, courseId), eq(courses.teacherId, actor.id)));
  if (!course) throw noSuchCourse();
  return course;
}

export async function findOwnActivity(
  db: Database,
  actor: Person,
  activityId: number,
): Promise<{ activity: Activity; course: Course }> {
  requireRole(actor, "teacher");
  const [found] = await db
    .select({ activity: activities, course: courses })
    .from(activities)
    .innerJoin(courses, eq(courses.id, activities.courseId))
    .where(and(eq(activities.id, activityId), eq(courses.teacherId, actor.id)));
  if (!found) throw noSuchActivity();
  return found;
}
