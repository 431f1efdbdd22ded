import type { Database } from "@teachline/db/connect";
import { batch, chunks, select } from "@teachline/db/query";
import type { RowProblem } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import type { IdentifiedAction } from "./identify-entries";

/** Ids that restart in every export would otherwise make new actions pass for repeats, and lose them. */
export async function findReusedIds(tx: Database, withIds: IdentifiedAction[]): Promise<RowProblem[]> {
  const problems: RowProblem[] = [];
  for (const some of chunks(withIds)) {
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
