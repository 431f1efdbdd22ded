import { sql } from "drizzle-orm";
import type { Database } from "./connect";

/** The first key of each advisory lock. */
export const LOCKS = {
  migration: 7301,
  installation: 7302,
  backup: 7391,
  people: 7303,
  accounts: 7311,
  imports: 7304,
  logEvidence: 7305,
  selfAssessment: 7306,
  logWeeks: 7307,
  feeds: 7381,
  feedBacklog: 7382,
  logRules: 7361,
  logRecount: 7362,
  questionBank: 7331,
  observationPlan: 7341,
  assessments: 7351,
  modelTraining: 7411,
  modelRuns: 7412,
  textTraining: 7421,
  textModels: 7422,
  documents: 7441,
  documentAnalysis: 7442,
  labelledSets: 7451,
  disputes: 7571,
  personExport: 7541,
  notice: 7542,
  trainingPlan: 7551,
  mail: 7561,
} as const;

/** Waits for a lock on each key, in order so that two callers cannot deadlock, and holds it until the transaction ends. */
export async function lock(tx: Database, name: keyof typeof LOCKS, keys: number[] = [0]): Promise<void> {
  const ordered = [...new Set(keys)].sort((a, b) => a - b);
  await tx.execute(
    sql`select pg_advisory_xact_lock(${LOCKS[name]}, key) from unnest(${sql.param(ordered)}::int[]) key`,
  );
}
