import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { enqueueEveryone } from "./enqueue";

/** Queues every teacher with evidence for a replay from the beginning, and returns how many they are. */
export async function rebuildScores(context: Context, actor: Actor): Promise<number> {
  requireRole(actor, "administrator");
  const teachers = await context.db.transaction(async (tx) => {
    await recordAudit(tx, actor, "scores.rebuild");
    return enqueueEveryone(tx, null);
  });
  context.wakeScoring();
  return teachers;
}
