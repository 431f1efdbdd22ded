import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@teachline/db/connect";
import { modelRuns } from "@teachline/db/schema/model-runs";
import type { CurvePoint, Progress, Stage } from "@teachline/models/training/progress";
import { and, eq } from "drizzle-orm";
import { runWasEnded } from "./runs";

const REST_MS = 500;

export type RunProgress = { stage: Stage; teachers?: number; curves: Partial<Record<Stage, CurvePoint[]>> };

export type Follower = {
  /** Aborted once the run has been cancelled, from any server. */
  signal: AbortSignal;
  note(progress: Progress): void;
  /** Stores the last of the progress. */
  stop(): Promise<void>;
};

/** Keeps a run's stored progress up to date. */
export function followRun(db: Database, runId: number): Follower {
  const [ended, stopping] = [new AbortController(), new AbortController()];
  let progress: RunProgress = { stage: "reading", curves: {} };

  async function store(): Promise<void> {
    const running = and(eq(modelRuns.id, runId), eq(modelRuns.status, "running"));
    if (!(await db.update(modelRuns).set({ progress }).where(running)).rowCount) throw runWasEnded();
  }
  async function storeUntilStopped(): Promise<void> {
    while (!stopping.signal.aborted) {
      await sleep(REST_MS, undefined, { signal: stopping.signal }).catch(() => {});
      await store();
    }
  }
  const storing = storeUntilStopped().catch((error) => ended.abort(error));

  return {
    signal: ended.signal,
    note({ stage, teachers, point }) {
      const { curves } = progress;
      progress = {
        stage,
        teachers,
        curves: point ? { ...curves, [stage]: [...(curves[stage] ?? []), point] } : curves,
      };
    },
    stop() {
      stopping.abort();
      return storing;
    },
  };
}
