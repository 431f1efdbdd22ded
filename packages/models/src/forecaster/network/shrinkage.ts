import { dot } from "@teachline/stats/vectors";

// The best of many epochs looks better than it is, so the slope must clear more than one standard error.
const STANDARD_ERRORS = 1.5;

/**
 * How much of a regression's departures from the mean to keep, from 0 to 1: the slope b of the validation targets on
 * the outputs, less what chance could explain, b × (1 - (k × standard error / b)²). With no signal it is mostly 0.
 */
export function trustedShare(outputs: Float32Array, targets: Float32Array): number {
  const energy = dot(outputs, outputs);
  const slope = dot(outputs, targets) / energy;
  if (!(slope > 0) || targets.length < 2) return 0;
  const slopeVariance = (dot(targets, targets) - slope ** 2 * energy) / (targets.length - 1) / energy;
  return Math.min(Math.max(slope - (STANDARD_ERRORS ** 2 * slopeVariance) / slope, 0), 1);
}
