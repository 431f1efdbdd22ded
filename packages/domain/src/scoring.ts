import type { Day } from "./calendar";
import type { Evidence, Sitting } from "./evidence";

/** A level from 0 to 100 with its 80% interval. */
export type Estimate = { level: number; low: number; high: number };

/** `network` is the trained forecaster; `projection` is the tracer's own, used until one has won its backtest. */
export type Forecast = Estimate & { method: "network" | "projection" };

export type KeywordScore = {
  id: string;
  /** `rated`: it has a rating of its own. `inferred`: only its dimension has. `unknown`: neither, so no estimate. */
  basis: "rated" | "inferred" | "unknown";
  estimate: Estimate | null;
  /** Recent use on the learning platform, from 0 to 1. */
  use: number;
};

export type KeywordEdge = { from: string; to: string; weight: number };

/** A teacher's whole state from all evidence before `day`. Only the model that wrote it can read it. */
export type Checkpoint = { day: Day; state: Uint8Array };

/** One teacher to score: all their evidence from the checkpoint's day on (or all of it), in any order. */
export type ScoringJob = {
  checkpoint: Checkpoint | null;
  evidence: Evidence[];
  /** Asks for no new checkpoint, which saves making, sending and storing one. */
  keepCheckpoint?: boolean;
  /** No more evidence is expected of the days before this, so a new checkpoint may lie past the last of them. */
  settledBefore?: Day;
};

/** What is known of a teacher just after one sitting, packed; `@teachline/models/read-scores` unpacks it. */
export type Point = Sitting & { reading: Uint8Array };

export type ScoringResult = {
  /** One for each sitting in the job, in the order that the tracer took them. */
  points: Point[];
  /** The state before the job's last day with evidence (after it, if it is settled), or null when the job's own checkpoint (or none) stays. */
  checkpoint: Checkpoint | null;
};
