import { only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { loadModel } from "../model/load-model";

export type ScoringStatus = { waitingTeachers: number; modelVersion: number; forecasterTrained: boolean };

export async function describeScoring(context: Context, actor: Actor): Promise<ScoringStatus> {
  requireRole(actor, "administrator");
  const { id, model } = await loadModel(context, (await readSettings(context)).modelId);
  const { count } = only(
    await select<{ count: number }>(context.db, sql`select count(distinct teacher_id)::int from scoring_queue`),
  );
  return { waitingTeachers: count, modelVersion: id, forecasterTrained: model.forecaster !== null };
}
