import type { Interval } from "../training/backtest";

/** Rehearsal has clearly worsened when its score falls by more than this, and its interval excludes zero. */
const TOLERATED_LOSS = 0.02;

export type Verdict = "won" | "no-clear-gain" | "rehearsal-worsened";

/** From a retrained model's gains, on a scale of 0 to 1, on the corrections and the rehearsal text that were held out. */
export function verdictOf(onCorrections: Interval, onRehearsal?: Interval): Verdict {
  if (onCorrections.low <= 0) return "no-clear-gain";
  return onRehearsal && onRehearsal.high < 0 && onRehearsal.mean < -TOLERATED_LOSS ? "rehearsal-worsened" : "won";
}
