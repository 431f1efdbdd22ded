import type { Database } from "@teachline/db/connect";
import { batch, integers, prepared, writeTogether } from "@teachline/db/query";
import type { activities } from "@teachline/db/schema/activities";
import { MAX_RESPONSES, stateOn } from "@teachline/domain/activity/activity";
import { addToTally, marksOf } from "@teachline/domain/activity/tally";
import type { Day } from "@teachline/domain/calendar";
import { checkAnswers } from "@teachline/domain/form/check-answers";
import { type Answers, itemsOf } from "@teachline/domain/form/form";
import { Refusal } from "@teachline/domain/refusal";
import type { StudentAnswer, StudentReceipt } from "@teachline/domain/student-protocol";
import { sql } from "drizzle-orm";
import { noSuchActivity } from "../access/own-courses";
import type { Context } from "../context";
import { fingerprint } from "../evidence/fingerprint";
import { readSettings } from "../installation/read-settings";
import { announceRooms } from "../live/announce";
import { hasBeenRun } from "./count-as-use";
import { isTaught } from "./join-key";

/** Storing fills in `receipt`, and sets `uncounted` if the activity has been run but is not yet in its teacher's log. */
export type Submission = StudentAnswer & { receipt: StudentReceipt; uncounted?: boolean };

type Activity = Omit<typeof activities.$inferSelect, "courseId" | "link" | "createdAt"> & {
  key: string;
  teacherId: number;
  classSize: number;
};
type Response = { activity: Activity; fingerprint: string; position: number; answers: Answers };

/** Gives, for each submission, the error that refuses it or null. */
export async function storeResponses(
  context: Context,
  tx: Database,
  submissions: Submission[],
): Promise<(Refusal | null)[]> {
  const { today } = await readSettings(context, tx);
  const locked = await lockActivities(tx, submissions);
  const sent = submissions.map((submission) => ({
    submission,
    fingerprint: fingerprint([submission.taskId, submission.submissionId]),
  }));
  const earlier = await prepared<{ fingerprint: string; answers: Answers }>(
    tx,
    sql`select replace(fingerprint::text, '-', '') as fingerprint, answers
        from ${batch(sent, { id: ["int", (one) => one.submission.taskId], fingerprint: ["uuid", (one) => one.fingerprint] })},
        lateral (select answers from activity_responses
                 where activity_id = batch.id and fingerprint = batch.fingerprint offset 0) found`,
  );
  const stored = new Map(earlier.map((one) => [one.fingerprint, one.answers]));
  const added: Response[] = [];

  const refusals = sent.map(({ submission, fingerprint }) => {
    const activity = locked.get(submission.taskId);
    if (activity?.key !== submission.key || activity.state === "draft") return noSuchActivity();
    const items = itemsOf(activity.form);
    const first = stored.get(fingerprint);
    const answers = first ?? admit(activity, submission.answers, today);
    if (answers instanceof Refusal) return answers;
    if (!first) {
      stored.set(fingerprint, answers);
      addToTally(activity.tally, items, answers);
      added.push({ activity, fingerprint, position: ++activity.responses, answers });
    }
    submission.receipt = { outcome: first ? "repeated" : "stored" };
    if (activity.kind === "quiz") submission.receipt.marks = marksOf(items, answers);
    submission.uncounted = !activity.counted && hasBeenRun(activity);
    return null;
  });
  if (added.length > 0) await insertResponses(tx, added);
  return refusals;
}

/** Closing updates the same row, so an answer is either stored before it or refused after it. */
async function lockActivities(tx: Database, submissions: Submission[]): Promise<Map<number, Activity>> {
  const ids = [...new Set(submissions.map((submission) => submission.taskId))];
  const rows = await prepared<Activity>(
    tx,
    sql`select activities.id, kind, form, state, due_on as "dueOn", responses, tally, counted,
          join_key as key, teacher_id as "teacherId", class_size as "classSize"
        from activities join courses on courses.id = course_id
        where activities.id = any((select ${integers(ids)})::int[]) and ${isTaught}
        order by activities.id for no key update of activities`,
  );
  return new Map(rows.map((activity) => [activity.id, activity]));
}

function admit(activity: Activity, answers: Answers, today: Day): Answers | Refusal {
  if (stateOn(activity, today) !== "open") {
    return new Refusal("conflict", {
      en: "This activity has closed, so your answer was not stored.",
      zh: "此活动已结束，您的答案未被保存。",
    });
  }
  if (activity.responses >= MAX_RESPONSES) {
    return new Refusal("conflict", {
      en: `This activity has ${MAX_RESPONSES} responses and can take no more.`,
      zh: `此活动已收到 ${MAX_RESPONSES} 份作答，达到上限。`,
    });
  }
  try {
    return checkAnswers(activity.form, answers);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

async function insertResponses(tx: Database, responses: Response[]): Promise<void> {
  const answered = [...new Set(responses.map((response) => response.activity))];
  await writeTogether(tx, [
    sql`insert into activity_responses (activity_id, fingerprint, position, answers) select * from ${batch(responses, {
      activity_id: ["int", (one) => one.activity.id],
      fingerprint: ["uuid", (one) => one.fingerprint],
      place: ["int", (one) => one.position],
      answers: ["jsonb", (one) => JSON.stringify(one.answers)],
    })}`,
    sql`update activities set responses = batch.responses, tally = batch.tally from ${batch(answered, {
      id: ["int", (one) => one.id],
      responses: ["int", (one) => one.responses],
      tally: ["jsonb", (one) => JSON.stringify(one.tally)],
    })} where activities.id = batch.id`,
  ]);
  await announceRooms(
    tx,
    answered.map(({ teacherId }) => `person:${teacherId}` as const),
  );
}
