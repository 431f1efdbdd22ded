import { only, select } from "@teachline/db/query";
import { QUIZ_RATER } from "@teachline/domain/assessment";
import type { DisputeStatus } from "@teachline/domain/dispute";
import type { Sitting } from "@teachline/domain/evidence";
import { nearestPage } from "@teachline/domain/paging";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { disputesOverseenBy, ratedBy, SETTLERS } from "../access/disputes";
import { valuesVisibleTo } from "../access/visibility";
import type { Context } from "../context";
import { page } from "../inputs";
import { type NamedPerson, namedPerson } from "../observation/named-person";
import { PAGE_SIZE, type Page } from "../people/search";
import type { EvidenceItem } from "../teacher/list-evidence";
import { covers } from "./marks";

/** `open` and `settled` are other people's. `all` gives every row on one page, for a download. */
export const listDisputesInput = z.object({
  list: z.enum(["own", "open", "settled"]),
  page,
  all: z.boolean().optional(),
});

export type ListedDispute = Omit<Sitting, "rater"> & {
  id: number;
  teacher: NamedPerson;
  raterName: string;
  /** Null for the whole sitting. */
  target: string | null;
  reason: string;
  status: DisputeStatus;
  createdAt: string;
  closedAt: string | null;
  settler: NamedPerson | null;
  decision: string;
  /** The evidence as it counts now or, once none of it does, as it last did. */
  items: EvidenceItem[];
  /** How many answers are left out of `items` because the teacher keeps them private. */
  withheld: number;
  counts: boolean;
  observationIds: string[];
  /** The actor gave the evidence. */
  ownRating: boolean;
  /** It is open, and nobody may settle it. */
  stranded: boolean;
};

/** The queue has the longest wait first, and the other lists the newest. */
export async function listDisputes(
  { db }: Context,
  actor: Person,
  input: z.infer<typeof listDisputesInput>,
): Promise<Page<ListedDispute>> {
  if (input.list !== "own") requireRole(actor, "head", "administrator");
  const { where, order } = {
    own: { where: sql`disputes.teacher_id = ${actor.id}`, order: sql`status <> 'open', disputes.id desc` },
    open: { where: sql`status = 'open' and ${disputesOverseenBy(actor)}`, order: sql`disputes.id` },
    settled: {
      where: sql`status <> 'open' and ${disputesOverseenBy(actor)}`,
      order: sql`closed_at desc, disputes.id desc`,
    },
  }[input.list];
  const { total } = only(
    await select<{ total: number }>(db, sql`select count(*)::int as total from disputes where ${where}`),
  );
  const shown = nearestPage(input.page, total, PAGE_SIZE);
  const rows = await select<ListedDispute>(
    db,
    sql`select disputes.id, day, source, target, reason, status, decision, about.*,
          to_json(created_at) as "createdAt", to_json(closed_at) as "closedAt",
          ${namedPerson(sql`disputes.teacher_id`)} as teacher, ${namedPerson(sql`settled_by`)} as settler,
          ${ratedBy(actor.id)} as "ownRating", status = 'open' and not exists (select from ${SETTLERS}) as stranded
        from (select * from disputes where ${where} order by ${order}
              ${input.all ? sql`` : sql`limit ${PAGE_SIZE} offset ${(shown - 1) * PAGE_SIZE}`}) disputes, lateral (
          select coalesce(json_agg(json_build_object('target', target, 'value', value, 'score', score, 'min', min, 'max', max)
              order by id) filter (where visible), '[]') as items,
            (count(*) filter (where not visible))::int as withheld, coalesce(bool_or(voided_at is null), false) as counts,
            coalesce(json_agg(distinct record_id) filter (where source = 'observation' and record_id is not null), '[]') as "observationIds",
            coalesce((select name from people where lower(staff_id) = disputes.rater), nullif(min(rater), ${QUIZ_RATER}), '') as "raterName"
          from (select evidence.*, ${valuesVisibleTo(actor)} as visible from evidence where ${covers()}
                order by voided_at desc nulls first fetch first row with ties) latest) about
        order by ${order}`,
  );
  return { rows, total, page: shown, pageSize: PAGE_SIZE };
}
