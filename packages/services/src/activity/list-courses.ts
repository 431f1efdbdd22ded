import { select } from "@teachline/db/query";
import { courses } from "@teachline/db/schema/activities";
import { teaching } from "@teachline/db/schema/teaching";
import { type Term, termOf } from "@teachline/domain/terms";
import { eq, sql } from "drizzle-orm";
import { type Person, requireRole } from "../access/actor";
import type { Context } from "../context";
import { randomKey } from "../feedback/keys";
import { readSettings, type Settings } from "../installation/read-settings";
import { compareText } from "../people/name-order";

export type ListedCourse = {
  id: number;
  name: string;
  className: string;
  classSize: number;
  term: Term;
  /** Its term is over, so it takes no new activities. */
  past: boolean;
  /** `dropped`: it came from a row that the teaching table no longer has. */
  origin: "table" | "own" | "dropped";
};

/** The latest term first, then by name. */
export async function listCourses(
  context: Context,
  actor: Person,
): Promise<(ListedCourse & { activities: number; open: number; responses: number })[]> {
  const settings = await readSettings(context);
  const listed = await followTeachingTable(context, actor, settings);
  const counts = await select<{ id: number; activities: number; open: number; responses: number }>(
    context.db,
    sql`select course_id as id, count(*)::int as activities, sum(responses)::int as responses,
          count(*) filter (where state = 'open' and (due_on is null or due_on >= ${settings.today}))::int as open
        from activities join courses on courses.id = course_id where teacher_id = ${actor.id} group by 1`,
  );
  return listed
    .map((course) => ({
      activities: 0,
      open: 0,
      responses: 0,
      ...counts.find(({ id }) => id === course.id),
      ...course,
    }))
    .sort(
      (a, b) =>
        b.term.start.localeCompare(a.term.start) ||
        compareText(a.name, b.name) ||
        compareText(a.className, b.className),
    );
}

/** Gives each of the teacher's rows of the teaching table a course and its class size, and returns all their courses. */
export async function followTeachingTable({ db }: Context, actor: Person, settings: Settings): Promise<ListedCourse[]> {
  requireRole(actor, "teacher");
  const termAt = (day: string): Term => termOf(day, settings.termStartMonths);
  const pairOf = (one: { term: string; name: string; className: string }): string =>
    JSON.stringify([termAt(one.term).start, one.name, one.className]);
  const readCourses = () => db.select().from(courses).where(eq(courses.teacherId, actor.id));
  const rows = await db
    .select({ term: teaching.term, name: teaching.course, className: teaching.class, classSize: teaching.classSize })
    .from(teaching)
    .where(eq(teaching.teacherId, actor.id))
    .orderBy(teaching.id);
  const taught = new Map(rows.map((row) => [pairOf(row), row]));
  let stored = await readCourses();
  const changes = [...taught].flatMap(([pair, row]) => {
    const course = stored.find((one) => pairOf(one) === pair);
    if (course?.classSize === row.classSize) return [];
    return { ...row, term: course?.term ?? row.term, teacherId: actor.id, own: false, joinKey: randomKey("course") };
  });
  if (changes.length > 0) {
    await db
      .insert(courses)
      .values(changes)
      .onConflictDoUpdate({
        target: [courses.teacherId, courses.term, courses.name, courses.className],
        set: { classSize: sql`excluded.class_size` },
      });
    stored = await readCourses();
  }
  return stored.map((course) => {
    const { id, name, className, classSize, own } = course;
    const term = termAt(course.term);
    const origin = taught.has(pairOf(course)) ? "table" : own ? "own" : "dropped";
    return { id, name, className, classSize, term, past: term.end < settings.today, origin };
  });
}
