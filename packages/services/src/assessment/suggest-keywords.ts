import { select } from "@teachline/db/query";
import { KEYWORDS } from "@teachline/domain/keywords";
import { sql } from "drizzle-orm";
import { type Person, requireRole } from "../access/actor";
import type { Context } from "../context";

const SUGGESTIONS = 6;

export type UnprovenKeyword = { keyword: string; selfRated: boolean };

/** The most important keywords that nobody else has rated, and that no waiting submission claims. */
export async function suggestKeywords({ db }: Context, actor: Person): Promise<UnprovenKeyword[]> {
  requireRole(actor, "teacher");
  const heard = await select<{ target: string; onlySelf: boolean }>(
    db,
    sql`select target, bool_and(own) as "onlySelf" from (
          select target, source = 'self' as own from evidence
          where teacher_id = ${actor.id} and source <> 'log' and voided_at is null
          union all
          select unnest(keywords), false from submissions where teacher_id = ${actor.id} and status = 'waiting'
        ) heard group by 1`,
  );
  const onlySelf = new Map(heard.map((row) => [row.target, row.onlySelf]));
  return KEYWORDS.filter(({ id }) => onlySelf.get(id) !== false)
    .sort((a, b) => b.importance - a.importance)
    .slice(0, SUGGESTIONS)
    .map(({ id }) => ({ keyword: id, selfRated: onlySelf.has(id) }));
}
