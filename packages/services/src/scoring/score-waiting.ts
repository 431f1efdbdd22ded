import { addDays } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import type { ScoringJob, ScoringResult } from "@teachline/domain/scoring";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { notifyScores } from "../live/announce";
import { claimTeachers, lockWaitingTeachers, type Wait } from "./claim-teachers";
import type { Lane } from "./enqueue";
import { loadEvidence } from "./load-evidence";
import { type Scored, storeResults } from "./store-results";

/** The inference service. It rejects with a `Refusal` when it cannot be reached. */
export type Inference = {
  score(model: { hash: string; json: string }, jobs: ScoringJob[]): Promise<ScoringResult[]>;
};

// Bulk batches replay whole histories, and a live update may have to wait for one to leave the service.
export const BATCH_SIZES: Record<Lane, number> = { live: 200, bulk: 16 };
const RETRY_SECONDS = 30;
/** More evidence of a day may come this much later. A checkpoint past that day would then replay the whole history. */
const SETTLING_DAYS = 14;

export type Batch = { scored: number; failures: unknown[] };

/** Hears, for each teacher whose score is stored, how long ago their change was queued. */
export type OnStored = (lane: Lane, seconds: number) => void;

/** Scores one batch of waiting teachers, stores the results and announces them, in one transaction. */
export async function scoreWaiting(
  context: Context,
  inference: Inference,
  lane: Lane,
  onStored?: OnStored,
): Promise<Batch> {
  let storedWaits: Wait[] = [];
  let claimedMs = 0;
  const batch = await context.db.transaction(async (tx) => {
    const teacherIds = await lockWaitingTeachers(tx, lane, BATCH_SIZES[lane]);
    const claimed = teacherIds.length > 0 && (await claimTeachers(context, tx, teacherIds));
    if (!claimed) return { scored: 0, failures: [] };
    const { claims, today, model, waits } = claimed;
    const settledBefore = addDays(today, -SETTLING_DAYS);
    claimedMs = performance.now();
    const evidence = await loadEvidence(
      tx,
      claims.map(({ teacherId, start }) => ({ teacherId, fromDay: start?.day ?? null })),
    );
    const failures: unknown[] = [];

    async function score(some: Omit<Scored, keyof ScoringResult>[]): Promise<Scored[]> {
      const jobs = some.map(({ start, evidence }) => ({
        checkpoint: start && { day: start.day, state: start.state },
        // Someone is waiting, so moving the checkpoint on is left to the nightly job.
        keepCheckpoint: lane === "live" && start !== null,
        settledBefore,
        evidence: evidence.map(({ day, source, rater, target, value, mention }) => ({
          day,
          source,
          rater,
          target,
          value,
          ...(mention && { mention }),
        })),
      }));
      try {
        const results = await inference.score({ hash: model.hash, json: model.json }, jobs);
        return some.map((one, index) => ({ ...one, ...(results[index] as ScoringResult) }));
      } catch (error) {
        if (error instanceof Refusal) throw error;
        // One teacher whom the model cannot score must not hold up the others.
        const half = Math.floor(some.length / 2);
        if (half > 0) return [...(await score(some.slice(0, half))), ...(await score(some.slice(half)))];
        failures.push(new Error(`Could not score person ${some[0]?.teacherId}: ${(error as Error).message}`));
        await tx.execute(sql`
          insert into scoring_queue (teacher_id, live, run_at)
          values (${some[0]?.teacherId}, false, now() + make_interval(secs => ${RETRY_SECONDS}))`);
        return [];
      }
    }

    const scored = await score(claims.map((claim) => ({ ...claim, evidence: evidence.get(claim.teacherId) ?? [] })));
    await storeResults(tx, model, scored, today, notifyScores(teacherIds));
    const storedIds = new Set(scored.map(({ teacherId }) => teacherId));
    storedWaits = waits.filter(({ teacherId }) => storedIds.has(teacherId));
    return { scored: scored.length, failures };
  });
  for (const wait of storedWaits) onStored?.(wait.lane, wait.seconds + (performance.now() - claimedMs) / 1000);
  return batch;
}
