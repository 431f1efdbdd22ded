import type { Estimate } from "@teachline/domain/scoring";
import { driftYears } from "../tracer/drift";
import { mentionRemaining } from "../tracer/mentions";
import { type Target, targetsOf, weightedMean } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import { useRemaining } from "../tracer/use";
import { Reading } from "./reading";

/** A normal variable lies within this many standard deviations of its mean four times in five. */
export const Z_80 = 1.2815515655446004;

/** A reading as it stands on a later day on which nothing more has been heard: use has faded and doubt has grown. */
export class Projection {
  readonly reading: Reading;
  /** [keywords] */
  readonly use: number[];

  constructor(
    private readonly tracer: Tracer,
    bytes: Uint8Array,
    private readonly day: number,
  ) {
    const targets = targetsOf(tracer);
    this.reading = new Reading(targets, bytes);
    const remaining = useRemaining(tracer.use, Math.max(0, day - this.reading.day));
    this.use = targets.keywords.map(({ index }) => remaining * this.reading.use(index));
  }

  level(target: Target): number {
    return this.reading.level(target) + this.tracer.use.lift * weightedMean(target, this.use);
  }

  mention(keyword: number): number {
    return this.reading.mention(keyword) * mentionRemaining(this.tracer, Math.max(0, this.day - this.reading.ratedDay));
  }

  variance(target: Target, day = this.day): number {
    return this.reading.sd(target) ** 2 + target.driftVariance * driftYears(this.tracer, day - this.reading.ratedDay);
  }
}

export function withinScale(level: number): number {
  return Math.max(0, Math.min(100, level));
}

/** The interval is centred after clamping, so that a level beyond the scale's end still shows its doubt. */
export function toEstimate(mean: number, variance: number): Estimate {
  const level = withinScale(mean);
  const margin = Z_80 * Math.sqrt(variance);
  return { level, low: withinScale(level - margin), high: withinScale(level + margin) };
}
