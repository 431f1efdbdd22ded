import { select } from "@teachline/db/query";
import { wording } from "@teachline/domain/activity/question";
import type { Tally } from "@teachline/domain/activity/tally";
import { type Form, itemsOf } from "@teachline/domain/form/form";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { findOwnActivity } from "../access/own-courses";
import type { Context } from "../context";
import { id } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { type ActivitySummary, summariseActivity } from "./summarise-activity";

const SHOWN_WRITTEN_ANSWERS = 60;

export const activityInput = z.object({ activityId: id });
/** `whole` gives every written answer, for a download. */
export const readActivityInput = activityInput.extend({ whole: z.boolean().default(false) });

/** The distinct answers to a number or text question: the commonest first, then the latest. */
type Written = { distinct: number; answers: { answer: string | number; count: number }[]; median: number | null };

export type ActivityResults = ActivitySummary & {
  courseId: number;
  classSize: number;
  instructions: string;
  link: string | null;
  form: Form;
  tally: Tally;
  /** By item id. */
  written: Record<string, Written>;
};

export async function readActivity(
  context: Context,
  actor: Person,
  input: z.infer<typeof readActivityInput>,
): Promise<ActivityResults> {
  const { activity, course } = await findOwnActivity(context.db, actor, input.activityId);
  const { form, tally, link, responses } = activity;
  const { today } = await readSettings(context);
  const written: Record<string, Written> = {};
  for (const item of itemsOf(form).filter(({ type }) => type === "number" || type === "text")) {
    // `position` keeps these in step with the tally, which was read a moment earlier.
    const given = sql`select answers -> ${item.id} as answer, position from activity_responses
                      where activity_id = ${activity.id} and position <= ${responses} and answers ? ${item.id}`;
    const median = sql`(select percentile_cont(0.5) within group (order by answer::float8) from given)`;
    const rows = await select<Written["answers"][number] & Omit<Written, "answers">>(
      context.db,
      sql`with given as (${given})
          select answer, count(*)::int, count(*) over ()::int as distinct, ${item.type === "number" ? median : sql`null`} as median
          from given group by answer order by count(*) desc, max(position) desc
          limit ${input.whole ? null : SHOWN_WRITTEN_ANSWERS}`,
    );
    written[item.id] = {
      distinct: rows[0]?.distinct ?? 0,
      median: rows[0]?.median ?? null,
      answers: rows.map(({ answer, count }) => ({ answer, count })),
    };
  }
  return {
    ...summariseActivity(activity, form.title, today),
    courseId: course.id,
    classSize: course.classSize,
    instructions: wording(form.introduction),
    link,
    form,
    tally,
    written,
  };
}
