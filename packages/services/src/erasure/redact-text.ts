import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import type { Leaver } from "./leaver";
import { blank } from "./name-finder";
import { POLICIES, type Policy } from "./tables";

/** Rows of a table that may still name the person: `doubtful` ones may mean another, and `fixed` ones cannot be changed. */
export type Leftover = { table: string; why: "doubtful" | "fixed"; count: number };
export type Passage = { documentId: number; position: number; text: string };
export type Redaction = { changed: number; leftovers: Leftover[]; passages: Passage[] };

type Row = { place: string; cells: Record<string, unknown> };
type Types = Record<string, string>;

const ROWS_PER_FETCH = 200;
const UNIQUE_VIOLATION = "23505";

/** Blanks the person in all other people's text. A table that has no policy is searched whole, and only reported. */
export async function redactText(tx: Database, leaver: Leaver, only: (table: string) => boolean): Promise<Redaction> {
  const tables = await select<{ name: string; types: Types }>(
    tx,
    sql`select relname as name, json_object_agg(attname, atttypid::regtype::text) as types
        from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
        where relkind = 'r' and relnamespace = current_schema()::regnamespace group by 1 order by 1`,
  );
  const redaction: Redaction = { changed: 0, leftovers: [], passages: [] };
  for (const { name, types } of tables.filter((table) => only(table.name))) {
    const textual = Object.keys(types).filter((column) => /^(?:text|json)/.test(types[column] as string));
    const policy = POLICIES[name] ?? { report: textual };
    const left = { doubtful: 0, fixed: 0 };
    for await (const row of candidates(tx, name, policy, leaver)) {
      const { values, doubtful, named } = redactRow(row, policy, leaver);
      const isNamedIn = (columns: string[] = []): boolean => columns.some((column) => named.has(column));
      if (isNamedIn(policy.drop)) {
        await tx.execute(sql`delete from ${sql.identifier(name)} where ctid = ${row.place}::tid`);
        redaction.changed += 1;
        continue;
      }
      const hasValues = Object.keys(values).length > 0;
      const isStored = hasValues && (await store(tx, name, types, row, values));
      if (isStored) redaction.changed += 1;
      if (isStored && name === "document_passages") {
        const { document_id: documentId, position } = row.cells;
        redaction.passages.push({ documentId, position, text: values.text } as Passage);
      }
      if (isNamedIn(policy.report) || (hasValues && !isStored)) left.fixed += 1;
      else if (doubtful) left.doubtful += 1;
    }
    for (const why of ["fixed", "doubtful"] as const) {
      if (left[why] > 0) redaction.leftovers.push({ table: name, why, count: left[why] });
    }
  }
  return redaction;
}

function searched({ mask = [], maskLines = [], drop = [], report = [] }: Policy): string[] {
  return [...mask, ...maskLines, ...drop, ...report];
}

/** Through a cursor, since a common name is in any number of rows. Those that may change are locked as they are read. */
async function* candidates(tx: Database, table: string, policy: Policy, leaver: Leaver): AsyncIterable<Row> {
  const columns = searched(policy).map((column) => sql`one.${sql.identifier(column)}::text`);
  if (columns.length === 0) return;
  const locking = columns.length > (policy.report?.length ?? 0) ? sql`for no key update` : sql``;
  await tx.execute(
    sql`declare naming cursor for select ctid::text as place, to_json(one) as cells from ${sql.identifier(table)} one
        where ${leaver.mayBeIn(sql`concat_ws(' ', ${sql.join(columns, sql`, `)})`)} ${locking}`,
  );
  for (;;) {
    const rows = await select<Row>(tx, sql.raw(`fetch ${ROWS_PER_FETCH} from naming`));
    yield* rows;
    if (rows.length < ROWS_PER_FETCH) break;
  }
  await tx.execute(sql`close naming`);
}

/** `values` are those to store, and `named` the columns that surely name the person. */
function redactRow({ cells }: Row, policy: Policy, leaver: Leaver) {
  const result = { values: {} as Record<string, unknown>, named: new Set<string>(), doubtful: false };
  function redact(value: unknown, column: string): unknown {
    if (Array.isArray(value)) return value.map((one) => redact(one, column));
    if (value && typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map((entry) => entry.map((one) => redact(one, column))));
    }
    if (typeof value !== "string") return value;
    const { sure, doubtful } = leaver.find(value);
    result.doubtful ||= doubtful;
    if (sure.length > 0) result.named.add(column);
    return blank(value, sure);
  }

  for (const column of searched(policy)) {
    const isLines = policy.maskLines?.includes(column);
    // Sorted again, or a ballot's place among the others would tell what was blanked.
    const value = isLines
      ? (String(cells[column]).match(/[^\n]+/g) ?? [])
          .map((line) => JSON.stringify(redact(JSON.parse(line), column)))
          .sort()
          .join("\n")
      : redact(cells[column], column);
    if (result.named.has(column) && (isLines || policy.mask?.includes(column))) result.values[column] = value;
  }
  for (const column of result.named.size > 0 ? (policy.words ?? []) : []) {
    const isTheirs = (word: string): boolean => leaver.isPart(word) || leaver.find(word).sure.length > 0;
    result.values[column] = (cells[column] as string[]).filter((word) => !isTheirs(word));
  }
  if (policy.revision && result.named.size > 0) result.values[policy.revision] = Number(cells[policy.revision]) + 1;
  return result;
}

/** False if another row already reads the same, where the table allows only one. */
async function store(tx: Database, table: string, types: Types, row: Row, values: Row["cells"]): Promise<boolean> {
  const changes = Object.entries(values).map(([column, value]) => {
    const type = types[column] as string;
    return sql`${sql.identifier(column)} = ${sql.param(type.startsWith("json") ? JSON.stringify(value) : value)}::${sql.raw(type)}`;
  });
  const where = sql`where ctid = ${row.place}::tid`;
  try {
    await tx.transaction((inner) =>
      inner.execute(sql`update ${sql.identifier(table)} set ${sql.join(changes, sql`, `)} ${where}`),
    );
    return true;
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code !== UNIQUE_VIOLATION) throw error;
    // The same sentence is labelled already.
    if (table === "text_labels") await tx.execute(sql`delete from text_labels ${where}`);
    return table === "text_labels";
  }
}
