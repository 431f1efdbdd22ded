import type { RunStatus } from "@teachline/db/schema/model-runs";
import { textModels, textRuns } from "@teachline/db/schema/text-models";
import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import type { EncoderStatus, ModelLabel, ModelSize, TextTask } from "@teachline/domain/text-models";
import { PUBLISHED_ENCODER } from "@teachline/models/encoder/published-encoder";
import type { TextReports } from "@teachline/models/text-models/retrain-text-model";
import { desc, eq, sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import type { RunInput } from "../model/request-training";
import { encoderOrNull } from "./describe-text-models";
import { countLabels } from "./read-labels";
import type { TextInference } from "./text-inference";

const LISTED_RUNS = 100;

type Verdict = TextReports[TextTask]["verdict"];

export type ListedTextRun = {
  id: number;
  task: TextTask;
  size: ModelSize;
  at: string;
  status: RunStatus;
  progress: number;
  baseVersion: number | null;
  labelCount: number | null;
  verdict: Verdict | null;
  failure: Localized | null;
};

export type TextUpkeepStatus = {
  encoderName: string;
  /** Null while the inference service cannot be reached. */
  encoder: EncoderStatus | null;
  labels: Record<TextTask, { count: number; needed: number }>;
  /** Both the latest first. The shipped versions are not listed. */
  versions: (ModelLabel & { runId: number; at: string; inUse: boolean })[];
  runs: ListedTextRun[];
};

/** Light enough to be asked for every second. */
export async function readTextUpkeep(
  { db }: Context,
  actor: Actor,
  inference: TextInference,
): Promise<TextUpkeepStatus> {
  requireRole(actor, "administrator");
  const { id, task, size, at, status, progress, baseVersion, labelCount, failure } = textRuns;
  const verdict = sql<Verdict | null>`${textRuns.report} ->> 'verdict'`;
  const runs = await db
    .select({ id, task, size, at, status, progress, baseVersion, labelCount, failure, verdict })
    .from(textRuns)
    .orderBy(desc(id))
    .limit(LISTED_RUNS);
  const { version, hash, runId, inUse } = textModels;
  const versions = await db
    .select({ task, size, version, hash, runId, at, inUse })
    .from(textModels)
    .innerJoin(textRuns, eq(id, runId))
    .orderBy(desc(runId));
  const dated = <Row extends { at: Date }>(row: Row) => ({ ...row, at: row.at.toISOString() });
  return {
    encoderName: PUBLISHED_ENCODER.name,
    encoder: await encoderOrNull(inference),
    labels: { entities: await countLabels(db, "entities"), indicators: await countLabels(db, "indicators") },
    versions: versions.map(dated),
    runs: runs.map(dated),
  };
}

/** `report` is null unless the run has finished. */
export type TextRunReport = { [Task in TextTask]: { task: Task; report: TextReports[Task] | null } }[TextTask];

export async function readTextRun({ db }: Context, actor: Actor, { runId }: RunInput): Promise<TextRunReport> {
  requireRole(actor, "administrator");
  const [run] = await db
    .select({ task: textRuns.task, report: textRuns.report })
    .from(textRuns)
    .where(eq(textRuns.id, runId));
  if (run) return run as TextRunReport;
  throw new Refusal("not-found", { en: `There is no training run ${runId}.`, zh: `没有第 ${runId} 次训练。` });
}
