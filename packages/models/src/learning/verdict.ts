import { bootstrapMeanDifference } from "@teachline/stats/bootstrap";
import type { Interval } from "../training/backtest";

/** Rehearsal has clearly worsened when its score falls by more than this, and its interval excludes zero. */
const TOLERATED_LOSS = 0.02;

export type Verdict = "won" | "no-clear-gain" | "rehearsal-worsened";

/** From a retrained model's gains, on a scale of 0 to 1, on the corrections and the rehearsal text that were held out. */
export function verdictOf(onCorrections: Interval, onRehearsal?: Interval): Verdict {
  if (onCorrections.low <= 0) return "no-clear-gain";
  return onRehearsal && onRehearsal.high < 0 && onRehearsal.mean < -TOLERATED_LOSS ? "rehearsal-worsened" : "won";
}

/** `rehearsal` is null when there was too little of that text to hold any out. */
export type Judgement<Comparison> = { verdict: Verdict; corrections: Comparison; rehearsal: Comparison | null };

/** `compare` scores the retrained model and the one in use on the same held-out rows. */
export async function judge<Row, Comparison extends { gain: Interval }>(
  held: Record<"corrections" | "rehearsal", Row[]>,
  compare: (rows: Row[]) => Promise<Comparison>,
): Promise<Judgement<Comparison>> {
  const corrections = await compare(held.corrections);
  const rehearsal = held.rehearsal.length > 1 ? await compare(held.rehearsal) : null;
  return { verdict: verdictOf(corrections.gain, rehearsal?.gain), corrections, rehearsal };
}

/** The mean of each row's gain, with its 95% bootstrap interval. */
export function meanGain(gains: number[], seed: number): Interval {
  const differences = gains.map((difference, cluster) => ({ cluster, difference }));
  const { mean = 0, low = 0, high = 0 } = bootstrapMeanDifference(differences, { seed }) ?? {};
  return { mean, low, high };
}
