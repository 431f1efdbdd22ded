import type { CutOffs, Limits, QcaInput } from "./types";

export const MIN_CASES = 2;
export const MAX_CASES = 10_000;
/** A term is two masks of this many bits, which together make one safe integer. */
export const MAX_CONDITIONS = 24;
/** Bounds the memory of a search, as the time limit does not. */
export const MAX_PRIME_IMPLICANTS = 500_000;

export const DEFAULT_CUT_OFFS: CutOffs = { consistency: 0.8, pri: 0, frequency: 1 };
export const DEFAULT_LIMITS: Limits = { timeMs: 30_000, models: 200 };

export function cutOffsOf({ cutOffs = {} }: QcaInput): CutOffs {
  return {
    consistency: cutOffs.consistency ?? DEFAULT_CUT_OFFS.consistency,
    pri: cutOffs.pri ?? DEFAULT_CUT_OFFS.pri,
    frequency: cutOffs.frequency ?? DEFAULT_CUT_OFFS.frequency,
  };
}

export function limitsOf({ limits = {} }: QcaInput): Limits {
  return { timeMs: limits.timeMs ?? DEFAULT_LIMITS.timeMs, models: limits.models ?? DEFAULT_LIMITS.models };
}
