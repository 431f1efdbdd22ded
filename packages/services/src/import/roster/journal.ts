import { isDeepStrictEqual } from "node:util";
import type { Database } from "@teachline/db/connect";
import { batch, chunks, integers, only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import type { Membership } from "../../people/list-people";
import type { PersonDetails } from "../../people/load-people";
import { staysOf } from "../../people/stays";
import type { ImportScope } from "../importer";

/** All that a roster can change of a person. Stored, so a field keeps its meaning. */
export type Snapshot = Pick<PersonDetails, "name" | "email" | "platformId" | "attributes" | "grants"> & {
  stays: Membership[];
  moderates: number[];
};

export type Entry = { importId: number; personId: number; before: Snapshot | null; after: Snapshot | null };

export async function takeSnapshots(tx: Database): Promise<Map<number, Snapshot>> {
  const rows = await select<Snapshot & { id: number }>(
    tx,
    sql`select id, name, email, platform_id as "platformId", attributes, ${staysOf} as stays,
          to_json(array(select json_build_object('role', role, 'unitId', unit_id) from grants
                        where person_id = people.id order by role, unit_id)) as grants,
          to_json(array(select unit_id from moderators where person_id = people.id order by 1)) as moderates
        from people`,
  );
  return new Map(rows.map(({ id, ...snapshot }) => [id, snapshot]));
}

export async function writeEntries(tx: Database, entries: Entry[]): Promise<void> {
  for (const some of chunks(entries)) {
    await tx.execute(
      sql`insert into roster_entries (import_id, person_id, before, after) select * from ${batch(some, {
        import_id: ["int", (entry) => entry.importId],
        person_id: ["int", (entry) => entry.personId],
        before: ["jsonb", (entry) => entry.before && JSON.stringify(entry.before)],
        after: ["jsonb", (entry) => entry.after && JSON.stringify(entry.after)],
      })} on conflict (import_id, person_id) do update set before = excluded.before, after = excluded.after`,
    );
  }
}

/** Records for an undo what changes between now and `close`, which is told whom else the file names. */
export async function openJournal({ tx, importId }: ImportScope): Promise<{ close(named: number[]): Promise<void> }> {
  const earlier = await takeSnapshots(tx);
  const { unitIds } = only(await select<{ unitIds: number[] }>(tx, sql`select array_agg(id) as "unitIds" from units`));
  return {
    async close(named) {
      const isNamed = new Set(named);
      const entries = [...(await takeSnapshots(tx))].flatMap(([personId, after]): Entry[] => {
        const before = earlier.get(personId) ?? null;
        if (!isDeepStrictEqual(before, after)) return [{ importId, personId, before, after }];
        return isNamed.has(personId) ? [{ importId, personId, before: null, after: null }] : [];
      });
      await writeEntries(tx, entries);
      await tx.execute(
        sql`update imports set added_units = array(select id from units where id <> all(${integers(unitIds)})) where id = ${importId}`,
      );
    },
  };
}
