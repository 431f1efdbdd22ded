import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import { asksAbout, feedbackVisibleTo } from "../access/feedback";
import { LAST_DAY } from "../campaign/status";
import type { Context } from "../context";

export type ListedReport = {
  campaignId: number;
  title: string;
  audience: "classes" | "students";
  /** A day of its term. */
  term: Day;
  closed: boolean;
  /** It asks about the actor too. */
  own: boolean;
};

/** The latest first. */
export async function listFeedbackReports({ db }: Context, actor: Actor): Promise<ListedReport[]> {
  requireRole(actor, "teacher", "head", "administrator");
  return select<ListedReport>(
    db,
    sql`select id as "campaignId", title, audience, term, closed_at is not null as closed, ${asksAbout(actor.id)} as own
        from campaigns where ${feedbackVisibleTo(actor)} order by ${LAST_DAY} desc, id desc`,
  );
}
