import { type SQL, sql } from "drizzle-orm";
import type { Database } from "./connect";
import { select } from "./query";

export type Reference = {
  /** `table.column` */
  name: string;
  table: SQL;
  column: SQL;
  /** It is part of a unique index or a check, so not every row can be pointed elsewhere. */
  constrained: boolean;
};

/** Every foreign key, in the columns of `pg_constraint`, and with them the one that triggers keep. */
export const FOREIGN_KEYS = sql`(
  select conrelid, conkey, confrelid, confdeltype from pg_constraint where contype = 'f'
  union select attrelid, array[attnum], 'people'::regclass::oid, 'c' from pg_attribute
    where attrelid = 'log_actions'::regclass and attname = 'teacher_id') foreign_keys`;

/** Every column with a foreign key into a table, as the database itself knows them. */
export async function referencesTo(db: Database, table: string): Promise<Reference[]> {
  const rows = await select<{ table: string; column: string; constrained: boolean }>(
    db,
    sql`select relname as table, attname as column,
          exists (select from pg_index where indrelid = attrelid and indisunique and attnum = any(indkey))
          or exists (select from pg_constraint where conrelid = attrelid and contype = 'c' and attnum = any(conkey)) as constrained
        from ${FOREIGN_KEYS} join pg_class on pg_class.oid = conrelid
          join pg_attribute on attrelid = conrelid and attnum = conkey[1]
        where confrelid = ${table}::regclass order by 1, 2`,
  );
  return rows.map((row) => ({
    name: `${row.table}.${row.column}`,
    table: sql`${sql.identifier(row.table)}`,
    column: sql`${sql.identifier(row.column)}`,
    constrained: row.constrained,
  }));
}
