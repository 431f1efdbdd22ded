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
  let progress: RunProgress = { stage: "reading", curves: {} };
  const running = and(eq(modelRuns.id, runId), eq(modelRuns.status, "running"));
  return {
    ...keepStoring(() => db.update(modelRuns).set({ progress }).where(running)),
    note({ stage, teachers, point }) {
      const { curves } = progress;
      progress = {
        stage,
        teachers,
        curves: point ? { ...curves, [stage]: [...(curves[stage] ?? []), point] } : curves,
      };
    },
  };
}

/** Repeats an update of a running run. One that finds no row shows that the run has been ended. */
export function keepStoring(update: () => Promise<{ rowCount: number | null }>): Omit<Follower, "note"> {
  const [ended, stopping] = [new AbortController(), new AbortController()];
  async function storeUntilStopped(): Promise<void> {
    while (!stopping.signal.aborted) {
      await sleep(REST_MS, undefined, { signal: stopping.signal }).catch(() => {});
      if (!(await update()).rowCount) throw runWasEnded();
    }
  }
  const storing = storeUntilStopped().catch((error) => ended.abort(error));
  return {
    signal: ended.signal,
    stop() {
      stopping.abort();
      return storing;
    },
  };
}
