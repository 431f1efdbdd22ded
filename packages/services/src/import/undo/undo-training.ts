import { only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { CLAIMED_COLUMNS, type ClaimedTable, claimedJson } from "../../training/import/claims";
import { line, type Undoing } from "./undoing";

type Counts = { removed: number; restored: number; kept: number };

export async function undoTraining(undoing: Undoing): Promise<void> {
  const { tx, past, undoes, keeps } = undoing;
  if (past.kind === "training") {
    const { removed, restored, kept } = await undoClaims(undoing, "training_enrolments");
    await tx.execute(
      sql`delete from training_runs where seats is null and not exists (select from training_enrolments where run_id = training_runs.id)`,
    );
    undoes.push(
      line("training", removed, "Training records removed", "删除的培训记录"),
      line("restored-training", restored, "Training records put back as they were", "恢复原状的培训记录"),
    );
    keeps.push(
      line(
        "kept-training",
        kept,
        "Training records that were changed or imported again since",
        "之后被修改或再次导入的培训记录",
      ),
    );
  }
  if (past.kind === "catalogue") {
    const { removed, restored, kept } = await undoClaims(undoing, "training_entries");
    undoes.push(
      line("entries", removed, "Entries removed from the training catalogue", "从培训目录中删除的条目"),
      line("restored-entries", restored, "Entries put back as they were", "恢复原状的条目"),
    );
    keeps.push(
      line(
        "kept-entries",
        kept,
        "Entries that are in use, or were changed or imported again since",
        "正在使用、之后被修改或再次导入的条目",
      ),
    );
  }
}

/** A row that a later import also names stays, and that import takes over what this one found before it. */
async function undoClaims({ tx, past }: Undoing, table: ClaimedTable): Promise<Counts> {
  const [name, columns] = [sql.raw(table), sql.raw(CLAIMED_COLUMNS[table].join(", "))];
  const inUse =
    table === "training_entries"
      ? sql`(exists (select from training_runs where entry_id = stored.id) or exists (select from training_enrolments where entry_id = stored.id))`
      : sql`false`;
  const counts = await select<Counts>(
    tx,
    sql`with dropped as (delete from training_claims where import_id = ${past.id} returning *),
        own as (
          select *, (select min(import_id) from training_claims later
                     where table_name = ${table} and later.row_id = dropped.row_id and import_id > ${past.id}) as heir
          from dropped),
        inherited as (
          update training_claims later set before = own.before from own
          where later.table_name = ${table} and later.row_id = own.row_id and later.import_id = heir and later.before = own.after),
        mine as (
          select own.*, heir is null and after = ${claimedJson(table)}
            and not (${inUse} and before ->> 'kind' is distinct from after ->> 'kind') as undoable
          from own join ${name} stored on stored.id = row_id where before is distinct from after),
        removed as (delete from ${name} using mine where id = row_id and undoable and before is null),
        restored as (
          update ${name} set (${columns}) = (select ${columns} from jsonb_populate_record(null::${name}, before))
          from mine where id = row_id and undoable and before is not null)
        select (count(*) filter (where undoable and before is null))::int as removed,
          (count(*) filter (where undoable and before is not null))::int as restored,
          (count(*) filter (where not undoable))::int as kept
        from mine`,
  );
  return only(counts);
}
