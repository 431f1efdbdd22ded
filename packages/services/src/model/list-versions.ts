import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { defaultTracer } from "@teachline/models/tracer/default-tracer";
import type { Responsiveness } from "@teachline/models/tracer/responsiveness";
import { describeTracer, type TracerSummary } from "@teachline/models/training/describe-tracer";
import { sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { loadModel } from "./load-model";
import { tracerHash } from "./run-report";

export type Version = {
  id: number;
  createdAt: string;
  /** The run that promoted its tracer or forecaster. */
  runId: number | null;
  /** The last day that each part learned from; null for the published defaults, and for no forecaster. */
  tracerThrough: Day | null;
  forecasterThrough: Day | null;
  /** As the latest run measured it. */
  responsiveness: Responsiveness | null;
  /** False where only log rules or leans set it apart from the version in use, since a rollback keeps today's. */
  restorable: boolean;
};

export type Versions = { inUseId: number; versions: Version[]; learned: TracerSummary; defaults: TracerSummary };

/** The latest first. A version is stored only when it goes into use. Its weights, which name observers, stay here. */
export async function listVersions(context: Context, actor: Actor): Promise<Versions> {
  requireRole(actor, "administrator");
  const inUse = await loadModel(context, (await readSettings(context)).modelId);
  const stored = await select<Pick<Version, "id" | "createdAt" | "runId">>(
    context.db,
    sql`select id, to_json(created_at) as "createdAt", backtest -> 'runId' as "runId" from models order by id desc`,
  );
  const measures = await select<{ key: string; value: Responsiveness }>(
    context.db,
    sql`select key, value from model_runs, jsonb_each(report -> 'responsiveness') order by id`,
  );
  const measured = new Map(measures.map(({ key, value }) => [key, value]));
  const [tracerInUse, forecasterInUse] = [tracerHash(inUse.model.tracer), JSON.stringify(inUse.model.forecaster)];

  const versions: Version[] = [];
  for (const version of stored) {
    const { tracer, forecaster, tracerLearnedThrough } = (await loadModel(context, version.id)).model;
    const hash = tracerHash(tracer);
    versions.push({
      ...version,
      tracerThrough: tracerLearnedThrough ?? null,
      forecasterThrough: forecaster?.learnedThrough ?? null,
      responsiveness: measured.get(hash) ?? null,
      restorable: hash !== tracerInUse || JSON.stringify(forecaster) !== forecasterInUse,
    });
  }
  return {
    inUseId: inUse.id,
    versions,
    learned: describeTracer(inUse.model.tracer),
    defaults: describeTracer(defaultTracer()),
  };
}
