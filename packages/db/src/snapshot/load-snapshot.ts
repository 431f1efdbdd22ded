import { pipeline } from "node:stream/promises";
import { Refusal } from "@teachline/domain/refusal";
import { from as copyFrom } from "pg-copy-streams";
import { applyMigrations, type Migration } from "../migrations";
import type { OwnClient } from "../own-client";
import { IS_OURS, listTables, quoteTable, quoteTarget, type Table } from "./catalogue";
import { dropInstallation } from "./drop-installation";
import { foldEnumValues } from "./fold-enum-values";

type StoredTable = Table & { rows: number };

export type StoredSnapshot = {
  /** How many of the migrations the database had had. */
  migrationCount: number;
  tables: StoredTable[];
  sequences: Record<string, string>;
  read(table: string): AsyncIterable<Buffer>;
};

/** From here on, building an index afterwards is quicker than keeping it up row by row. */
const MANY_ROWS = 10_000;

/**
 * Replaces the installation, in the caller's transaction. The schema comes from this build's migrations alone, and a
 * name in the snapshot is used only if that schema has it. Returns the tables that were left out because it does not.
 */
export async function loadSnapshot(
  client: OwnClient,
  migrations: Migration[],
  snapshot: StoredSnapshot,
): Promise<string[]> {
  await client.query("set local maintenance_work_mem = '256MB'");
  await dropInstallation(client, migrations);
  const foreign = new Set((await listTables(client)).map(({ name }) => name));
  await applyMigrations(client, foldEnumValues(migrations.slice(0, snapshot.migrationCount)));
  const made = (await listTables(client)).filter(({ name }) => !foreign.has(name));
  const columnsOf = new Map(made.map(({ name, columns }) => [name, columns]));
  const filled = snapshot.tables.filter(({ name, rows }) => columnsOf.has(name) && rows > 0);

  // A migration may have put rows of its own there.
  await client.query(`truncate ${made.map(({ name }) => quoteTable(name)).join(", ")}`);
  const putBack = await setChecksAside(client, filled);
  for (const table of filled) {
    if ([...table.columns].sort().join() !== columnsOf.get(table.name)?.sort().join()) throw misfit(table);
    // Frozen rows need no vacuum to rewrite them later.
    const copy = client.query(copyFrom(`copy ${quoteTarget(table)} from stdin (freeze)`));
    await pipeline(snapshot.read(table.name), copy);
    if (copy.rowCount !== table.rows) throw misfit(table);
  }
  await client.query(putBack);
  // Only those that this transaction has made.
  await client.query(
    `select setval(oid, value::bigint) from pg_class join json_each_text($1) on key = relname
     where relkind = 'S' and pg_class.xmin = pg_current_xact_id()::xid and ${IS_OURS}`,
    [JSON.stringify(snapshot.sequences)],
  );
  await applyMigrations(client, migrations.slice(snapshot.migrationCount));
  const analysed = (await listTables(client)).filter(({ name }) => filled.some((table) => table.name === name));
  await client.query(analysed.map(({ name }) => `analyze ${quoteTable(name)};`).join(""));
  return snapshot.tables.map(({ name }) => name).filter((name) => !columnsOf.has(name));
}

/**
 * Triggers would count again what their tables already hold, and foreign keys allow no order of loading. An owner can
 * set both aside without being a superuser. Returns the SQL that puts them back, and so checks every declared key.
 */
async function setChecksAside(client: OwnClient, tables: StoredTable[]): Promise<string> {
  const names = (chosen: StoredTable[]): string[] => chosen.map(({ name }) => quoteTable(name));
  const { rows } = await client.query<{ away: string; back: string }>(
    `select 1 as step, format('drop index %s;', indexrelid::regclass) as away, pg_get_indexdef(indexrelid) || ';' as back
     from pg_index where indrelid = any($2::regclass[]) and not exists (select from pg_constraint where conindid = indexrelid)
     union all select 2, format('alter table %s drop constraint %I;', conrelid::regclass, conname),
       format('alter table %s add constraint %I %s;', conrelid::regclass, conname, pg_get_constraintdef(oid))
     from pg_constraint where contype = 'f' and conrelid = any($1::regclass[])
     union all select 3, format('alter table %s disable trigger %I;', tgrelid::regclass, tgname),
       format('alter table %s enable trigger %I;', tgrelid::regclass, tgname)
     from pg_trigger where not tgisinternal and tgrelid = any($1::regclass[]) order by step`,
    [names(tables), names(tables.filter(({ rows }) => rows >= MANY_ROWS))],
  );
  await client.query(rows.map(({ away }) => away).join("\n"));
  return rows.map(({ back }) => back).join("\n");
}

function misfit({ name }: Table): Refusal {
  return new Refusal("invalid", {
    en: `The backup's table ${name} is not what its version of Teachline makes. Nothing was changed.`,
    zh: `备份中的表 ${name} 与其 Teachline 版本的结构不符，未作任何更改。`,
  });
}
