import type { Database } from "@teachline/db/connect";
import { activities } from "@teachline/db/schema/activities";
import { stateOn } from "@teachline/domain/activity/activity";
import { toQuestion, wording } from "@teachline/domain/activity/question";
import type { AuditAction } from "@teachline/domain/audit/actions";
import { itemsOf } from "@teachline/domain/form/form";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { type Activity, type Course, findOwnActivity } from "../access/own-courses";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings, type Settings } from "../installation/read-settings";
import { announceRooms } from "../live/announce";
import { holdPerson } from "../people/hold-person";
import { countAsUse } from "./count-as-use";
import { freezeForm } from "./freeze-form";
import { detailsInput } from "./issue-activity";
import { openActivity, requireCurrent, requireNotPast } from "./open-activity";
import { activityInput } from "./read-activity";

export const setOpenInput = activityInput.extend({ open: z.boolean() });
export const reviseInput = activityInput.extend({ ...detailsInput.shape, title: detailsInput.shape.title.optional() });

export async function setActivityOpen(
  context: Context,
  actor: Person,
  input: z.infer<typeof setOpenInput>,
): Promise<void> {
  const action = input.open ? "activity.open" : "activity.close";
  await change(context, actor, input.activityId, action, async (tx, { activity, course, settings }) => {
    if (input.open) {
      requireCurrent(course, settings);
      return openActivity(tx, activity, settings.today);
    }
    await tx
      .update(activities)
      .set({ state: "closed" })
      .where(and(eq(activities.id, activity.id), eq(activities.state, "open")));
  });
  await countAsUse(context, input.activityId);
}

/** Its questions stay as they are, and a later due date does not reopen it. */
export async function reviseActivity(
  context: Context,
  actor: Person,
  input: z.infer<typeof reviseInput>,
): Promise<void> {
  await change(context, actor, input.activityId, "activity.revise", async (tx, { activity, settings }) => {
    const { link, dueOn, instructions, title = wording(activity.form.title) } = input;
    if (dueOn !== activity.dueOn) requireNotPast(dueOn, settings.today);
    const form = freezeForm(activity.kind, { title, instructions }, itemsOf(activity.form).map(toQuestion));
    const overdue = stateOn(activity, settings.today) !== activity.state;
    await tx
      .update(activities)
      .set({ form, link, dueOn, state: overdue ? "closed" : undefined })
      .where(eq(activities.id, activity.id));
  });
}

/** With its answers. If it was run, that stays in the teacher's log. */
export async function deleteActivity(
  context: Context,
  actor: Person,
  input: z.infer<typeof activityInput>,
): Promise<void> {
  await change(context, actor, input.activityId, "activity.delete", async (tx, { activity }) => {
    await tx.delete(activities).where(eq(activities.id, activity.id));
  });
}

async function change(
  context: Context,
  actor: Person,
  activityId: number,
  action: AuditAction,
  work: (tx: Database, about: { activity: Activity; course: Course; settings: Settings }) => Promise<void>,
): Promise<void> {
  await context.db.transaction(async (tx) => {
    await holdPerson(tx, actor.id);
    // Each change writes from what it read. The lock is the course's, which opening a poll takes before any activity's.
    await tx.execute(sql`select from courses where teacher_id = ${actor.id}
      and id = (select course_id from activities where id = ${activityId}) for no key update`);
    await work(tx, { ...(await findOwnActivity(tx, actor, activityId)), settings: await readSettings(context, tx) });
    await recordAudit(tx, actor, action, { detail: { activityId } });
    await announceRooms(tx, [`person:${actor.id}`]);
  });
}
