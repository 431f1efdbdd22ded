import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { FOREIGN_KEYS } from "@teachline/db/references";
import { sql } from "drizzle-orm";

type Column = { table: string; name: string; type: string; isIdentity: boolean; isKey: boolean; target: string | null };

/** These are copied, and so is every table that refers to a copied one, but for `SHARED`. */
const ROOTS = ["people", "units", "campaign_classes", "training_runs"];
const SHARED = /^(settings|imports|campaigns|closed_terms|model_runs|auth_.*)$/;

const CONNECTIONS = 4;

const suffixed = (text: string): string => `${text} || '-' || copy`;
const rehashed = (uuid: string): string => `md5(${uuid}::text || copy)::uuid`;

/** What must differ between copies, although no foreign key says so. */
const CHANGED: Record<string, string> = {
  "people.staff_id": suffixed("staff_id"),
  "people.name": suffixed("name"),
  "people.email": "copy || email",
  "units.name": suffixed("name"),
  "teaching.class": suffixed("class"),
  "campaign_classes.name": suffixed("name"),
  "student_forms.link_key": suffixed("link_key"),
  "courses.join_key": suffixed("join_key"),
  "courses.class_name": suffixed("class_name"),
  "identities.key": suffixed("key"),
  "observation_assignments.class": suffixed("class"),
  "observation_assignments.visit_id": rehashed("visit_id"),
  "audit_log.fold_key": rehashed("fold_key"),
  "audit_log.group_ids": `(select array_agg(${rehashed("one")}) from unnest(group_ids) one)`,
  "audit_groups.group_id": rehashed("group_id"),
};

/** One in ten of a teacher's observers comes from another copy, so that shared lessons link all of them. */
function copyOfRater(rater: string, copies: number): string {
  const draw = `abs(hashtext(concat_ws(' ', lower(${rater}), teacher_id, copy))::bigint)`;
  return `(case when ${draw} % 10 = 0 then 1 + ${draw} / 10 % ${copies} else copy end)`;
}

const COLUMNS = sql`
  select relname as table, attname as name, atttypid::regtype::text as type, attidentity <> '' as "isIdentity",
    exists (select from pg_constraint where conrelid = attrelid and contype = 'p' and conkey = array[attnum]) as "isKey",
    (select confrelid::regclass::text from ${FOREIGN_KEYS} where conrelid = attrelid and conkey = array[attnum]) as target
  from pg_attribute join pg_class on pg_class.oid = attrelid
  where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
  order by relname, attnum`;

/**
 * Makes a college so many times as large, by copying its faculties with their people and all that is stored of them,
 * scores included. The copies share the root unit, the campaigns, the imports and the closed terms.
 */
export async function multiply(db: Database, factor: number): Promise<void> {
  const run = <Row>(text: string): Promise<Row[]> => select<Row>(db, sql.raw(text));
  const columns = await select<Column>(db, COLUMNS);
  const copied = new Set(ROOTS);
  for (const parent of copied)
    for (const { table, target } of columns) if (target === parent && !SHARED.test(table)) copied.add(table);

  const { root } = only(await run<{ root: number }>("select root_unit_id as root from settings"));
  const spans = new Map<string, string>();
  const numbered = columns.filter(({ table, isIdentity }) => isIdentity && copied.has(table));
  for (const { table, name } of numbered)
    spans.set(table, only(await run<{ span: string }>(`select coalesce(max(${name}), 0) as span from ${table}`)).span);

  function shifted(id: string, table: string): string {
    const moved = `${id} + copy * ${spans.get(table)}`;
    return table === "units" ? `case ${id} when ${root} then ${root} else ${moved} end` : moved;
  }
  const rater = `case rater when '' then '' else rater || '-' || ${copyOfRater("rater", factor - 1)} end`;
  const copyOfAuthor = copyOfRater("(select staff_id from people where people.id = author_id)", factor - 1);
  const changed: Record<string, string> = {
    ...CHANGED,
    "evidence.rater": rater,
    "points.rater": rater,
    "disputes.rater": rater,
    "records.author_id": `author_id + ${spans.get("people")} * case source when 'observation' then ${copyOfAuthor} else copy end`,
    "units.path": `array(select ${shifted("one", "units")} from unnest(path) one)`,
    "training_enrolments.subject": `coalesce(replace(subject, run_id::text, (${shifted("run_id", "training_runs")})::text), subject)`,
  };
  function copyOf({ table, name, type, isKey, target }: Column): string {
    const owner = target ?? (isKey ? table : "");
    if (copied.has(owner) && type === "uuid") return rehashed(name);
    return changed[`${table}.${name}`] ?? (spans.has(owner) ? shifted(name, owner) : `"${name}"`);
  }

  const ofRoot: Record<string, string> = { units: `id = ${root}`, unit_reports: `unit_id = ${root}` };
  async function copyRows(table: string): Promise<void> {
    const own = columns.filter((column) => column.table === table);
    await db.transaction(async (tx) => {
      // Checking the foreign keys would take longer than the copying. This also silences the triggers.
      await tx.execute(sql`set local session_replication_role = replica`);
      await tx.execute(
        sql.raw(`with base as materialized (select * from ${table} where not (${ofRoot[table] ?? "false"}))
          insert into ${table} (${own.map(({ name }) => `"${name}"`)}) overriding system value
          select copies.* from generate_series(1, ${factor - 1}) copy, lateral (
            select ${own.map((column, place) => `${copyOf(column)} as value_${place}`)}
            from base offset 0) copies`),
      );
    });
  }
  const waiting = [...copied];
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      for (let table = waiting.pop(); table; table = waiting.pop()) await copyRows(table);
    }),
  );
  await run(`update log_tallies set count = count * ${factor}`);
  for (const { table, name } of numbered)
    await run(`select setval(pg_get_serial_sequence('${table}', '${name}'), max(${name})) from ${table}`);
}
