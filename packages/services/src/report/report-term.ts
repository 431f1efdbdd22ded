import { batch, only, select } from "@teachline/db/query";
import { addDays, type Day, earlier, later, monthEnd, monthsBetween } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { type Term, termOf } from "@teachline/domain/terms";
import { sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import { teachersVisibleTo } from "../access/visibility";
import type { Context } from "../context";
import { readSettings, type Settings } from "../installation/read-settings";

export type Closing = { id: number; closedAt: string; modelId: number };

export type ReportTerm = Term & {
  ended: boolean;
  closing: Closing | null;
  /** The days on which a report reads the levels: the eve of the term, then each month's end, or today. */
  days: Day[];
  /** The last of `days`. */
  asOf: Day;
};

type ClosedTerm = Term & Closing;

/** The term that holds a day. */
export async function findReportTerm(context: Context, day: Day): Promise<ReportTerm> {
  const settings = await readSettings(context);
  const term = termHolding(day, await loadClosedTerms(context), settings);
  if (term.start <= settings.today) return term;
  throw new Refusal("not-found", { en: "This term has not begun.", zh: "该学期尚未开始。" });
}

/** From the present term back to the first that has anything to report. `hasEvidence` is about those the actor may see. */
export async function listReportTerms(
  context: Context,
  actor: Actor,
): Promise<(ReportTerm & { hasEvidence: boolean })[]> {
  requireRole(actor, "teacher", "head", "administrator");
  const settings = await readSettings(context);
  const closed = await loadClosedTerms(context);
  const { first } = only(
    await select<{ first: Day }>(
      context.db,
      sql`select least(${settings.today}::date, (select min(month) from monthly_levels),
            (select min(term) from campaigns), (select min(first_day) from closed_terms)) as first`,
    ),
  );
  const terms: ReportTerm[] = [];
  for (let day = settings.today; day >= first; ) {
    const term = termHolding(day, closed, settings);
    terms.push(term);
    day = addDays(term.start, -1);
  }
  const filled = await select<{ start: Day }>(
    context.db,
    sql`select first_day as start
        from ${batch(terms, { first_day: ["date", ({ start }) => start], last_day: ["date", ({ end }) => end] })}
        where exists (select from people where ${teachersVisibleTo(actor)} and exists (
          select from evidence where teacher_id = people.id and day between first_day and last_day and voided_at is null))`,
  );
  return terms.map((term) => ({ ...term, hasEvidence: filled.some(({ start }) => start === term.start) }));
}

function loadClosedTerms({ db }: Context): Promise<ClosedTerm[]> {
  return select<ClosedTerm>(
    db,
    sql`select id, first_day as start, last_day as "end", to_json(closed_at) as "closedAt", model_id as "modelId" from closed_terms`,
  );
}

/** A closed term keeps its dates when the calendar changes, and the terms beside it give way. */
function termHolding(day: Day, closed: ClosedTerm[], { today, termStartMonths }: Settings): ReportTerm {
  const held = closed.find(({ start, end }) => start <= day && day <= end);
  let { start, end } = held ?? termOf(day, termStartMonths);
  for (const other of closed) {
    if (other.end < day) start = later(start, addDays(other.end, 1));
    if (other.start > day) end = earlier(end, addDays(other.start, -1));
  }
  const asOf = held ? end : earlier(end, today);
  return {
    start,
    end,
    ended: end < today,
    closing: held ? { id: held.id, closedAt: held.closedAt, modelId: held.modelId } : null,
    days: [addDays(start, -1), ...monthsBetween(start, asOf).map((month) => earlier(monthEnd(month), asOf))],
    asOf,
  };
}
