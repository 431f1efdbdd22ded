import { only, select } from "@teachline/db/query";
import { sumBy } from "@teachline/domain/sum-by";
import { type SQL, sql } from "drizzle-orm";
import { loadLogMatcher } from "../../evidence/load-log-matcher";
import { removeLogActions } from "../../evidence/rederive-log-evidence";
import { voidImported } from "../../evidence/void-imported";
import { readSettings } from "../../installation/read-settings";
import { enqueue } from "../../scoring/enqueue";
import { rememberUndoneResults } from "../undone-results";
import { line, type Undoing } from "./undoing";

async function count({ tx }: Undoing, from: SQL): Promise<number> {
  return only(await select<{ count: number }>(tx, sql`select count(*)::int from ${from}`)).count;
}

/** A row that came again passes to whoever brought it next: a feed, which is never undone, or else the earliest import. */
export async function handOverRepeats({ tx, past, keeps }: Undoing): Promise<void> {
  await tx.execute(sql`delete from import_repeats where import_id = ${past.id}`);
  const handOver = (table: string, returning: string): SQL =>
    sql`update ${sql.raw(table)} stored set import_id = heirs.import_id from heirs
        where stored.import_id = ${past.id} and (stored.teacher_id, stored.fingerprint) = (heirs.teacher_id, heirs.fingerprint)
        returning ${sql.raw(returning)}`;
  const passed = await select<{ name: string | null; count: number }>(
    tx,
    sql`with heirs as (
          select distinct on (teacher_id, fingerprint) teacher_id, fingerprint, import_id
          from import_repeats, unnest(fingerprints) fingerprint
          where import_id is null or import_id in (select id from imports where (kind = 'logs') = ${past.kind === "logs"})
          order by teacher_id, fingerprint, import_id nulls first),
        ratings as (${handOver("evidence", "heirs.import_id")}),
        actions as (${handOver("log_actions", "heirs.import_id")}),
        forms as (${handOver("records", "heirs.import_id, stored.id, stored.teacher_id, stored.day")}),
        answers as (
          update evidence set import_id = forms.import_id from forms
          where (evidence.teacher_id, evidence.day, record_id) = (forms.teacher_id, forms.day, forms.id))
        select file_name as name, count(*)::int
        from (table ratings union all table actions union all select import_id from forms) passed
          left join imports on imports.id = import_id group by 1 order by 1`,
  );
  const rows = sumBy(passed, (one) => one.count);
  keeps.push({
    ...line("repeats", rows, "Rows that another import or a feed also brought", "其他导入或数据接入也带来了的行"),
    names: passed.flatMap(({ name }) => name ?? []),
  });
}

export async function undoRatings(undoing: Undoing): Promise<void> {
  const { tx, past, undoes, warnings } = undoing;
  const inClosedTerms = await select(
    tx,
    // Materialised, or the planner would hope to meet such a row early in a scan of all the evidence.
    sql`with own as materialized (select day from evidence where import_id = ${past.id} and voided_at is null)
        select from own where exists (select from closed_terms) and day <= (select max(last_day) from closed_terms) limit 1`,
  );
  if (inClosedTerms.length > 0) {
    warnings.push({
      en: "The reports of closed terms stay as they were frozen, and will list the figures that now differ.",
      zh: "已结束学期的报告保持冻结时的内容，并会列出现在有差异的数字。",
    });
  }
  // A log brings no rating, and finding that out would read all its evidence.
  if (past.kind === "logs") return;
  const { ratings, forms } = await voidImported(tx, sql`import_id = ${past.id}`);
  undoes.push(
    line("ratings", ratings, "Ratings voided", "作废的评分"),
    line("forms", forms, "Forms voided", "作废的表单"),
  );
}

/** A campaign goes whole, as taking part of its answers away would give them away. */
export async function undoFeedback(undoing: Undoing): Promise<void> {
  const { tx, past, undoes, warnings } = undoing;
  const comments = await count(
    undoing,
    sql`feedback_comments join feedback_results on feedback_results.id = result_id
        where campaign_id in (select id from campaigns where import_id = ${past.id})`,
  );
  // A copy that a merge of two records removed is known exactly, and one that an import passed over only by its count.
  const repeaters = await select<{ name: string }>(
    tx,
    sql`select distinct file_name as name from imports where kind = 'feedback' and undone_at is null
          and (id > ${past.id} and repeated > 0 or id in (
            select repeats.import_id from import_repeats repeats
              join imported_forms forms on forms.teacher_id = repeats.teacher_id and fingerprint = any(fingerprints)
              join campaigns on campaigns.id = campaign_id where campaigns.import_id = ${past.id}))
        order by 1`,
  );
  await rememberUndoneResults(tx, past.id);
  const { rowCount } = await tx.execute(sql`delete from campaigns where import_id = ${past.id}`);
  if (!rowCount) return;
  undoes.push(
    line("campaigns", rowCount, "Closed campaigns removed, with their results", "删除的已结束调查（含结果）"),
    line("comments", comments, "Comments removed, with their moderation", "删除的评语（含审核记录）"),
  );
  for (const { name } of repeaters) {
    warnings.push({
      en: `“${name}” repeated responses that may be among these. They go too: import that file again afterwards.`,
      zh: `“${name}”中重复的回答可能就在其中，也会一并删除。请在撤销后重新导入该文件。`,
    });
  }
}

export async function undoInterviews(undoing: Undoing): Promise<void> {
  const { context, tx, past, undoes, keeps } = undoing;
  const standing = sql`import_id = ${past.id} and withdrawn_at is null`;
  const { rowCount } = await tx.execute(
    sql`update interviews set answers = '{}', notes = '', terms = '{}', suggestions = '[]', mentions = '[]',
          shared = false, withdrawn_at = ${context.now().toISOString()} where ${standing} and record_id is null`,
  );
  undoes.push(line("interviews", rowCount, "Interviews withdrawn, and their notes erased", "撤回并删除记录的访谈"));
  keeps.push(
    line(
      "confirmed",
      await count(undoing, sql`interviews where ${standing}`),
      "Confirmed interviews, which only their interviewer can withdraw",
      "已确认的访谈（只能由访谈人撤回）",
    ),
  );
}

export async function undoWaiting({ tx, past, undoes }: Undoing): Promise<void> {
  const dropped = await select<{ count: number }>(
    tx,
    sql`with shared as (
          update held_rows set import_ids = array_remove(import_ids, ${past.id})
          where ${past.id} = any(import_ids) and cardinality(import_ids) > 1),
        dropped as (delete from held_rows where import_ids = array[${past.id}::int] returning identity_id)
        update identities set held = held - count from (select identity_id, count(*)::int from dropped group by 1) counts
        where id = identity_id returning case when state = 'waiting' then count else 0 end as count`,
  );
  await tx.execute(
    sql`with unseen as (delete from identity_sightings where import_id = ${past.id} returning identity_id)
        delete from identities where id in (table unseen) and state = 'waiting' and held = 0
          and not exists (select from identity_sightings where identity_id = identities.id and import_id is distinct from ${past.id})`,
  );
  const rows = sumBy(dropped, (one) => one.count);
  undoes.push(line("held", rows, "Rows of unmatched people deleted", "删除的待匹配人员的行"));
}

/** Last, as deriving log evidence takes locks that feeds wait for. */
export async function undoLogs(undoing: Undoing): Promise<void> {
  const { context, tx, past, isPreview, undoes, warnings } = undoing;
  // No index leads from an import to its actions.
  if (past.kind !== "logs") return;
  const replaced = await select<{ name: string }>(
    tx,
    sql`with undone as (delete from course_exports where import_id = ${past.id} returning series)
        select file_name as name from course_exports join imports on imports.id = import_id
        where series in (table undone) and import_id < ${past.id} order by import_id desc limit 1`,
  );
  const own = sql`import_id = ${past.id}`;
  const actions = await count(undoing, sql`log_actions where ${own}`);
  for (const { name } of replaced) {
    warnings.push({
      en: `This export replaced “${name}”. Import that file again afterwards, to have its activity back.`,
      zh: `此导出文件替换了“${name}”。如需恢复其中的教学活动，请在撤销后重新导入该文件。`,
    });
  }
  undoes.push(line("actions", actions, "Log actions removed", "删除的日志操作"));
  if (isPreview || actions === 0) return;
  const keywordsOf = await loadLogMatcher(context, tx, (await readSettings(context, tx)).modelId);
  await enqueue(tx, "bulk", (await removeLogActions(tx, own, keywordsOf)).changes);
}
