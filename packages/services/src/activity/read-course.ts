import { select } from "@teachline/db/query";
import { activities } from "@teachline/db/schema/activities";
import type { Day } from "@teachline/domain/calendar";
import type { Text } from "@teachline/domain/form/form";
import { eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Person } from "../access/actor";
import { findOwnCourse, noSuchCourse } from "../access/own-courses";
import { LAST_DAY } from "../campaign/status";
import type { Context } from "../context";
import type { Addresses } from "../installation/public-origin";
import { readSettings } from "../installation/read-settings";
import type { courseInput } from "./edit-courses";
import { describeJoining, type Joining } from "./join-key";
import { followTeachingTable, type ListedCourse } from "./list-courses";
import { type ActivitySummary, summariseActivity } from "./summarise-activity";

/** Only counts: a rating shows nowhere but in the campaign's report, under its rules. */
type Feedback = {
  campaignId: number;
  title: string;
  closesOn: Day;
  closed: boolean;
  responses: number;
  expected: number;
};

export type CoursePage = ListedCourse & { joining: Joining; activities: ActivitySummary[]; feedback: Feedback[] };

export async function readCourse(
  context: Context,
  actor: Person,
  { courseId }: z.infer<typeof courseInput>,
  addresses: Addresses,
): Promise<CoursePage> {
  const { db } = context;
  const { joinKey } = await findOwnCourse(db, actor, courseId);
  const settings = await readSettings(context);
  const course = (await followTeachingTable(context, actor, settings)).find((one) => one.id === courseId);
  if (!course) throw noSuchCourse();
  const { id, kind, state, dueOn, responses, tally } = activities;
  const rows = await db
    .select({ id, kind, state, dueOn, responses, tally, title: sql<Text>`form -> 'title'` })
    .from(activities)
    .where(eq(activities.courseId, courseId))
    .orderBy(id);
  const inTerm = sql`term between ${course.term.start} and ${course.term.end}`;
  const ofCourse = sql`teacher_id = ${actor.id} and course = ${course.name}`;
  // A file names no class, so its responses are out of all the classes that take the course with this teacher.
  const feedback = await select<Feedback>(
    db,
    sql`select campaigns.id as "campaignId", title, ${LAST_DAY} as "closesOn", closed_at is not null as closed,
          responses, expected
        from campaigns, lateral (
          select verified + unverified as responses, expected
          from student_forms join campaign_classes on campaign_classes.id = class_id
          where student_forms.campaign_id = campaigns.id and ${ofCourse} and name = ${course.className}
          union all
          select responses, (select coalesce(sum(class_size), ${course.classSize})::int from teaching where ${ofCourse} and ${inTerm})
          from feedback_results where campaign_id = campaigns.id and ${ofCourse} and campaigns.import_id is not null) counts
        where ${inTerm} and opens_on <= ${settings.today}
        order by opens_on, campaigns.id`,
  );
  return {
    ...course,
    joining: await describeJoining(context, addresses, joinKey),
    activities: rows.map((row) => summariseActivity(row, row.title, settings.today)),
    feedback,
  };
}
