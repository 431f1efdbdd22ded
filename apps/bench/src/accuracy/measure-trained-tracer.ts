import assert from "node:assert/strict";
import type { Day } from "@teachline/domain/calendar";
import { defaultTracer } from "@teachline/models/tracer/default-tracer";
import type { Tracer } from "@teachline/models/tracer/tracer";
import { trainTracer } from "@teachline/models/tracer/train-tracer";
import { yearsBetween } from "@teachline/simulation/college-calendar";
import type { SimulatedCollege } from "@teachline/simulation/simulate-college";
import { collegeEvidence } from "./college-evidence";
import { measureTracer, type TracerAccuracy } from "./measure-tracer";

/** `informedRatio` is that of a filter told the simulation's own variances and severities: what is left to learn. */
export async function measureTrainedTracer(
  college: SimulatedCollege,
  seed: number,
): Promise<TracerAccuracy & { informedRatio: number; cpuSeconds: number }> {
  const before = process.cpuUsage();
  const tracer = await trainedOn(college, seed);
  const { user, system } = process.cpuUsage(before);
  return {
    ...(await measureTracer(college, tracer)),
    informedRatio: (await measureTracer(college, informedTracer(college))).ratio,
    cpuSeconds: (user + system) / 1e6,
  };
}

export async function trainedOn(
  college: SimulatedCollege,
  seed: number,
  { start = defaultTracer(), until = college.world.to }: { start?: Tracer; until?: Day } = {},
): Promise<Tracer> {
  const result = await trainTracer(collegeEvidence(college).values(), { start, seed, until });
  assert(result.outcome === "trained");
  return result.tracer;
}

/** Steady gains and jumps are not a random walk, so they get the one that has their variance over the whole period. */
function informedTracer({ world: { traits, observers, from, to } }: SimulatedCollege): Tracer {
  const tracer = defaultTracer();
  const jumpsInDimension = traits.jumpsPerYear / 3;
  const noise = {
    itemSd: Math.hypot(traits.itemSpread, 25 / Math.sqrt(12)),
    sittingSd: traits.sittingSpread,
    raterSd: 0,
  };
  const general = traits.gainSpread * Math.sqrt(yearsBetween(from, to));
  const dimension = traits.jumpSize * Math.sqrt((jumpsInDimension * 13) / 12);
  return {
    ...tracer,
    prior: {
      level: traits.meanLevel,
      spread: { general: traits.teacherSpread, dimension: traits.dimensionSpread, graph: 0, own: traits.keywordSpread },
    },
    drift: { ...tracer.drift, spread: { general, dimension, graph: 0, own: 0 } },
    growth: { ...tracer.growth, pointsPerYear: traits.gainPerYear + jumpsInDimension * traits.jumpSize },
    sources: {
      ...tracer.sources,
      self: { ...noise, biasSd: traits.selfBiasSpread },
      observation: { ...noise, biasSd: 0 },
    },
    severities: Object.fromEntries(observers.map(({ staffId, severity }) => [staffId, severity])),
  };
}
