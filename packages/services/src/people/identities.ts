import type { Database } from "@teachline/db/connect";
import { batch, chunks, only, select } from "@teachline/db/query";
import { groupBy } from "@teachline/domain/group-by";
import { type Identity, identityKey } from "@teachline/domain/identity";
import { sql } from "drizzle-orm";

export type { Identity };

/** Gives the person whom the first known identity means, names last; null if there is none. */
export type Matcher = (identities: Identity[]) => number | null;

export type Unmatched = {
  identity: Identity;
  /** Whatever else helps to recognise them, usually a name. */
  label?: string | null;
  rows: number;
  /** Null for a feed. */
  importId: number | null;
};

export const MAX_WAITING = 20_000;
const MAX_LENGTH = 300;

const clip = (text: string): string => text.slice(0, MAX_LENGTH).replace(/[\0\p{Surrogate}]/gu, "");

export const fullKey = (identity: Identity): string => `${identity.kind} ${clip(identityKey(identity))}`;

/**
 * Knows the roster, leavers included, with remembered matches and merged records. An id or an address on the roster
 * outranks a match. A name is the other way round, and on the roster it counts only while one person has it.
 */
export async function loadMatcher(db: Database): Promise<Matcher> {
  const roster = await select<Identity & { id: number }>(
    db,
    sql`select id, kind, value from people,
          lateral (values ('staff-id', staff_id), ('platform-id', platform_id), ('email', email), ('name', name)) known(kind, value)
        where value <> ''
        union all select person_id, kind::text, value from identities where state = 'merged' and kind = 'name'`,
  );
  const remembered = await select<Identity & { id: number }>(
    db,
    sql`select person_id as id, kind, value from identities
        where state = 'matched' or (state = 'merged' and kind <> 'name')`,
  );
  const known = new Map<string, number>();
  for (const [key, [holder, ...others]] of groupBy(roster, fullKey)) {
    if (others.every((other) => other.id === holder.id)) known.set(key, holder.id);
  }
  for (const match of remembered) {
    if (match.kind === "name" || !known.has(fullKey(match))) known.set(fullKey(match), match.id);
  }
  return (identities) => {
    let named: number | null = null;
    for (const identity of identities) {
      const id = known.get(fullKey(identity));
      if (id === undefined) continue;
      if (identity.kind !== "name") return id;
      named ??= id;
    }
    return named;
  };
}

/** Changes when what `loadMatcher` or `loadNumbered` reads does, and takes far less time than they do. */
export async function digestIdentities(db: Database): Promise<string> {
  const query = sql`select concat(
    (select md5(string_agg((id, staff_id, platform_id, email, name)::text, '' order by id)) from people),
    (select md5(string_agg((person_id, kind, value, state)::text, '' order by id)) from identities where person_id is not null)) as digest`;
  return only(await select<{ digest: string }>(db, query)).digest;
}

/** Those whom the roster gives a number on the platform, and who therefore have no other. */
export async function loadNumbered(db: Database): Promise<Set<number>> {
  const numbered = await select<{ id: number }>(db, sql`select id from people where platform_id ~ '^[0-9]+$'`);
  return new Set(numbered.map(({ id }) => id));
}

export type Listed = { id: number; dismissed: boolean; held: number };

/** Finds or lists each identity, by its `fullKey`, and locks it. Once the list is full, new ones are left out. */
export async function enlistIdentities(
  tx: Database,
  wanted: Pick<Unmatched, "identity" | "label">[],
): Promise<Map<string, Listed>> {
  const { waiting } = only(
    await select<{ waiting: number }>(tx, sql`select count(*)::int as waiting from identities where state = 'waiting'`),
  );
  // In order, so that two callers cannot deadlock.
  const distinct = [...groupBy(wanted, (one) => fullKey(one.identity))].sort(([a], [b]) => (a < b ? -1 : 1));
  const rows = await select<Listed & { key: string }>(
    tx,
    sql`insert into identities (kind, key, value, label)
        select kind, key, value, label from (
          select *, sum((not exists (select from identities where kind = batch.kind and key = batch.key))::int)
                    over (order by position) as nth_new
          from ${batch([...distinct.entries()], {
            position: ["int", ([position]) => position],
            kind: ["identity_kind", ([, [, [{ identity }]]]) => identity.kind],
            key: ["text", ([, [, [{ identity }]]]) => clip(identityKey(identity))],
            value: ["text", ([, [, [{ identity }]]]) => clip(identity.value)],
            label: ["text", ([, [, same]]) => clip(same.find((one) => one.label)?.label ?? "") || null],
          })}) wanted
        where nth_new <= ${MAX_WAITING - waiting}
           or exists (select from identities where kind = wanted.kind and key = wanted.key)
        order by position
        on conflict (kind, key) do update
        set label = case when identities.state <> 'dismissed' then coalesce(identities.label, excluded.label) end
        returning id, kind || ' ' || key as key, state = 'dismissed' as dismissed, held`,
  );
  return new Map(rows.map((row) => [row.key, row]));
}

/** Lists people for an administrator to match, but not those already marked as no teachers. Never pass a student. */
export async function noteUnmatched(tx: Database, unmatched: Unmatched[]): Promise<void> {
  for (const some of chunks(unmatched)) {
    const listed = await enlistIdentities(tx, some);
    const sightings = some.flatMap((one) => {
      const found = listed.get(fullKey(one.identity));
      return found && !found.dismissed ? [{ ...one, id: found.id }] : [];
    });
    await tx.execute(
      sql`insert into identity_sightings (identity_id, import_id, rows)
          select identity_id, import_id, sum(rows) from ${batch(sightings, {
            identity_id: ["int", (one) => one.id],
            import_id: ["int", (one) => one.importId],
            rows: ["int", (one) => one.rows],
          })} group by 1, 2
          on conflict (identity_id, import_id) do update set rows = identity_sightings.rows + excluded.rows, seen_at = now()`,
    );
  }
}
