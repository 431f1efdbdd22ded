import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";

export type Unit = { id: number; parentId: number | null; name: string; path: number[] };

export async function insertUnit(tx: Database, parent: Pick<Unit, "id" | "path"> | null, name: string): Promise<Unit> {
  return only(
    await select<Unit>(
      tx,
      sql`insert into units (id, parent_id, name, path)
          select id, ${parent?.id ?? null}, ${name}, ${sql.param(parent?.path ?? [])}::int[] || id
          from (select nextval(pg_get_serial_sequence('units', 'id'))::int as id) fresh
          returning id, parent_id as "parentId", name, path`,
    ),
  );
}
