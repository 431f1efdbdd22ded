import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { requestRecount } from "../log-rules/recount-logs";
import { enqueueEveryone } from "./enqueue";

/** Has log evidence derived again and every teacher with evidence replayed, and returns how many they are. */
export async function rebuildScores(context: Context, actor: Actor): Promise<number> {
  requireRole(actor, "administrator");
  const teachers = await context.db.transaction(async (tx) => {
    await recordAudit(tx, actor, "scores.rebuild");
    await requestRecount(tx);
    return enqueueEveryone(tx, null);
  });
  context.wakeScoring();
  return teachers;
}
