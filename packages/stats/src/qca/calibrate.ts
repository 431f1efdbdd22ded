import type { Anchors, Curve } from "./types";

const LOG_ODDS_AT_ANCHOR = { logistic: Math.log(0.95 / 0.05), "log-odds": 3 };

export function areOrdered(anchors: Anchors): boolean {
  const [below, above] = [anchors.crossover - anchors.out, anchors.in - anchors.crossover];
  return Number.isFinite(below + above) && below !== 0 && Math.sign(below) === Math.sign(above);
}

/**
 * Ragin's direct method. A value's distance from the crossover is scaled, on each side apart, to ±1 at that side's
 * anchor, and becomes the log odds of membership. Falling anchors need no case of their own.
 */
export function calibrate(value: number, anchors: Anchors, curve: Curve = "logistic"): number {
  const towardsIn = (value - anchors.crossover) / (anchors.in - anchors.crossover);
  const scaled = towardsIn >= 0 ? towardsIn : (value - anchors.crossover) / (anchors.crossover - anchors.out);
  if (curve === "linear") return Math.min(1, Math.max(0, (1 + scaled) / 2));
  return 1 / (1 + Math.exp(-scaled * LOG_ODDS_AT_ANCHOR[curve]));
}
