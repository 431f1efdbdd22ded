import { integers, only, select } from "@teachline/db/query";
import type { identityState } from "@teachline/db/schema/identities";
import { nearestPage } from "@teachline/domain/paging";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../../access/actor";
import type { Context } from "../../context";
import { page, searchText } from "../../inputs";
import type { Identity } from "../identities";
import type { Page } from "../search";
import { loadSuggester } from "./suggest-people";

const PAGE_SIZE = 10;
const LONG_PAGE_SIZE = 1000;

export const listIdentitiesInput = z.object({
  decided: z.boolean().default(false),
  search: searchText,
  page,
  /** Long pages without suggestions, for a download. */
  long: z.boolean().optional(),
});

type Named = { id: number; staffId: string; name: string; unit: string | null };

export type ListedIdentity = Identity & {
  id: number;
  label: string | null;
  state: (typeof identityState.enumValues)[number];
  /** The rows held or, after a match, brought in by it. */
  held: number;
  /** The latest files that named them, with null for the feeds. */
  sources: (string | null)[];
  person: Named | null;
  suggestions: Named[];
};

/** Those who wait, most rows first, or else what has been decided, latest first. */
export async function listIdentities(
  { db }: Context,
  actor: Actor,
  { decided, search, page: wanted, long }: z.infer<typeof listIdentitiesInput>,
): Promise<Page<ListedIdentity> & { waiting: number; decided: number }> {
  requireRole(actor, "administrator");
  const shown = sql`(state <> 'waiting') = ${decided}
    and strpos(lower(concat_ws(' ', value, label, (select name from people where id = person_id))), lower(${search})) > 0`;
  const counts = only(
    await select<{ total: number; waiting: number; decided: number }>(
      db,
      sql`select count(*) filter (where ${shown})::int as total, count(*) filter (where state = 'waiting')::int as waiting,
            count(*) filter (where state <> 'waiting')::int as decided from identities`,
    ),
  );
  const pageSize = long ? LONG_PAGE_SIZE : PAGE_SIZE;
  const page = nearestPage(wanted, counts.total, pageSize);
  const rows = await select<Omit<ListedIdentity, "person" | "suggestions"> & { personId: number | null }>(
    db,
    sql`select id, kind, value, label, state, person_id as "personId",
          case when state = 'waiting' then held
               else (select count(*)::int from held_rows where identity_id = page.id and brought) end as held,
          to_json(array(select file_name from identity_sightings left join imports on imports.id = import_id
                        where identity_id = page.id group by 1 order by max(seen_at) desc limit 3)) as sources
        from (select * from identities where ${shown} order by decided_at desc, held desc, id
              limit ${pageSize} offset ${(page - 1) * pageSize}) page
        order by decided_at desc, page.held desc, id`,
  );
  const suggest = decided || long || rows.length === 0 ? null : await loadSuggester(db);
  const suggested = rows.map((row) => suggest?.(row, row.label) ?? []);
  const people = await select<Named>(
    db,
    sql`select id, staff_id as "staffId", name,
          (select name from memberships join units on units.id = unit_id
           where person_id = people.id and until_day is null) as unit
        from people where id = any(${integers([...suggested.flat(), ...rows.flatMap(({ personId }) => personId ?? [])])})`,
  );
  const named = new Map<number | null, Named>(people.map((person) => [person.id, person]));
  return {
    ...counts,
    page,
    pageSize,
    rows: rows.map(({ personId, ...row }, place) => ({
      ...row,
      person: named.get(personId) ?? null,
      suggestions: (suggested[place] ?? []).flatMap((id) => named.get(id) ?? []),
    })),
  };
}
