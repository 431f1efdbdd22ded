import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "@teachline/db/connect";
import { batch, chunks, select } from "@teachline/db/query";
import type { RowProblem } from "@teachline/domain/refusal";
import type { LogRow } from "@teachline/formats/read-logs";
import { sql } from "drizzle-orm";
import { addLogActions, type LogAction } from "../evidence/add-log-actions";
import { createFingerprinter, fingerprint } from "../evidence/fingerprint";
import { loadLogMatcher } from "../evidence/load-log-matcher";
import { enqueue } from "../scoring/enqueue";
import type { Importer } from "./importer";
import { matchTeachers } from "./match-teachers";

const MAX_UNMATCHED_LISTED = 20;

type IdentifiedAction = LogAction & { row: number; id: string | null };

export const importLogs: Importer<LogRow> = async ({ context, tx, settings, importId }, rows) => {
  const { matched, problems } = await matchTeachers(tx, rows);
  const keywordsOf = await loadLogMatcher(context, tx, settings.modelId);
  const identify = createFingerprinter();
  const unmatched = new Map<string, number>();
  const actions: IdentifiedAction[] = [];
  for (const some of chunks(matched)) {
    for (const { row, id, teacherId, time, day, clock, action } of some) {
      const identity = id === null ? identify(teacherId, [clock, action.toLowerCase()]) : fingerprint([id]);
      actions.push({ row, id, teacherId, time, clock, day, action, fingerprint: identity });
      if (keywordsOf(action).length === 0) unmatched.set(action, (unmatched.get(action) ?? 0) + 1);
    }
    await nextTurn();
  }
  const { added, changes } = await addLogActions(tx, actions, keywordsOf, importId);
  await enqueue(tx, "bulk", changes);
  const clashes = added === actions.length ? [] : await findReusedIds(tx, actions);
  return {
    added,
    updated: 0,
    repeated: actions.length - added - clashes.length,
    problems: problems.concat(clashes),
    unmatchedActions: [...unmatched]
      .map(([action, count]) => ({ action, count }))
      .sort((a, b) => b.count - a.count)
      .slice(0, MAX_UNMATCHED_LISTED),
  };
};

/** Ids that restart in every export would otherwise make new actions pass for repeats, and lose them. */
async function findReusedIds(tx: Database, actions: IdentifiedAction[]): Promise<RowProblem[]> {
  const problems: RowProblem[] = [];
  for (const some of chunks(actions.filter((action) => action.id !== null))) {
    const clashes = await select<{ row: number; id: string }>(
      tx,
      sql`select number as row, id from ${batch(some, {
        number: ["int", (one) => one.row],
        id: ["text", (one) => one.id],
        teacher_id: ["int", (one) => one.teacherId],
        fingerprint: ["uuid", (one) => one.fingerprint],
        clock: ["text", (one) => one.clock],
        action: ["text", (one) => one.action],
      })}
      where (select clock <> batch.clock or lower(action) <> lower(batch.action) from log_actions
             where teacher_id = batch.teacher_id and fingerprint = batch.fingerprint)`,
    );
    for (const { row, id } of clashes) {
      problems.push({
        row,
        text: {
          en: `the id “${id}” already belongs to another action of this teacher. If ids restart in each export, leave the id column out.`,
          zh: `编号“${id}”已属于该教师的另一条操作。如果每次导出的编号都从头开始，请删去 id 列。`,
        },
      });
    }
  }
  return problems;
}
