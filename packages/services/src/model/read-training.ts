import { only, select } from "@teachline/db/query";
import { modelRuns, type RunStatus, type RunTrigger } from "@teachline/db/schema/model-runs";
import { Refusal } from "@teachline/domain/refusal";
import { desc, eq, sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import type { RunProgress } from "./follow-run";
import type { RunInput } from "./request-training";
import type { PartReport, RunReport } from "./run-report";
import { settleKilledRuns } from "./runs";

const LISTED_RUNS = 100;

export type ListedRun = {
  id: number;
  at: string;
  trigger: RunTrigger;
  status: RunStatus;
  tracer: PartReport["outcome"] | null;
  forecaster: PartReport["outcome"] | null;
  promotedModelId: number | null;
};

export type TrainingStatus = {
  modelId: number;
  trainEachTerm: boolean;
  /** How many of those with scores wait for their whole history to be scored again. */
  rescoring: { waiting: number; teachers: number };
  /** The latest first. */
  runs: ListedRun[];
};

/** Light enough to be asked for every second. */
export async function readTrainingStatus({ db }: Context, actor: Actor): Promise<TrainingStatus> {
  requireRole(actor, "administrator");
  await settleKilledRuns(db);
  const outcomeOf = (part: string) => sql<ListedRun["tracer"]>`${modelRuns.report} -> ${part}::text ->> 'outcome'`;
  const { id, at, trigger, status, promotedModelId } = modelRuns;
  const runs = await db
    .select({
      id,
      at,
      trigger,
      status,
      promotedModelId,
      tracer: outcomeOf("tracer"),
      forecaster: outcomeOf("forecaster"),
    })
    .from(modelRuns)
    .orderBy(desc(id))
    .limit(LISTED_RUNS);
  const { waiting, teachers, ...settings } = only(
    await select<Pick<TrainingStatus, "modelId" | "trainEachTerm"> & TrainingStatus["rescoring"]>(
      db,
      sql`select model_id as "modelId", train_each_term as "trainEachTerm",
            (select count(distinct teacher_id)::int from scoring_queue where from_day is null and not live) as waiting,
            (select count(distinct teacher_id)::int from latest_evidence) as teachers
          from settings`,
    ),
  );
  return {
    ...settings,
    rescoring: { waiting, teachers: Math.max(waiting, teachers) },
    runs: runs.map((run) => ({ ...run, at: run.at.toISOString() })),
  };
}

export type Run = { id: number; status: RunStatus; progress: RunProgress | null; report: RunReport | null };

export async function readRun({ db }: Context, actor: Actor, { runId }: RunInput): Promise<Run> {
  requireRole(actor, "administrator");
  await settleKilledRuns(db);
  const { id, status, progress, report } = modelRuns;
  const [run] = await db.select({ id, status, progress, report }).from(modelRuns).where(eq(id, runId));
  if (run) return run as Run;
  throw new Refusal("not-found", { en: `There is no training run ${runId}.`, zh: `没有第 ${runId} 次训练。` });
}
