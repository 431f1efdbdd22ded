import type { Evidence } from "@teachline/domain/evidence";
import type { Estimate } from "@teachline/domain/scoring";
import { type EffectEstimate, estimateEffect, type Subject } from "@teachline/stats/effect";
import { isObserved, sittingMean } from "../forecaster/history";
import { observedLevel } from "../forecaster/observed-level";
import { toSittings } from "../scoring/sittings";
import { targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";

/** An 80% interval is this many standard deviations wide. */
const INTERVAL_SDS = 2 * 1.2816;
/** Levels also move in a term for reasons of their own, by about this much. */
const TERM_DRIFT_SD = 3.5;

export type EffectTeacher = {
  id: number | string;
  treated: boolean;
  /** The run of the course that they took, or with whose participants they are compared. */
  run: number | string;
  /** By dimension: the level shown when they enrolled, or that they were shown when the others did. */
  shown: Record<string, Estimate | null | undefined>;
  /** Their evidence in a period before the course, and in one after it. Only what others observed is used. */
  before: Evidence[];
  after: Evidence[];
};

/** `observedBefore` is null for someone who was not observed in the dimension before the course. */
export type ComparedTeacher = Subject & { id: number | string; observedBefore: number | null };

export type DimensionEffect = EffectEstimate<ComparedTeacher> & {
  /** Everyone with a level at enrolment and an observed score afterwards. */
  measured: ComparedTeacher[];
};

/**
 * What a course did for one dimension. The outcome is the mean of the scores as they were given. Adjusting for the
 * level shown at enrolment matters: people enrol because of it, and a low level rises by itself.
 */
export function evaluateEffect(served: Tracer, teachers: EffectTeacher[], dimensionId: string): DimensionEffect {
  const tracer = withRawRatings(served);
  const dimension = targetsOf(tracer).dimensions.findIndex(({ id }) => id === dimensionId);
  const { raterSd } = served.sources.observation;
  const observed = (evidence: Evidence[]) =>
    toSittings(
      tracer,
      evidence.filter((row) => isObserved(row.source)),
    );

  const measured = teachers.flatMap(({ id, treated, run, shown, before, after }): ComparedTeacher[] => {
    const sittings = observed(after);
    const [level, outcome] = [shown[dimensionId], observedLevel(tracer, sittings, dimension)];
    if (!level || !outcome) return [];
    const weights = sittings.map((sitting) => sittingMean(sitting, dimension).weight);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return [
      {
        id,
        treated,
        stratum: run,
        baseline: level.level,
        outcome: outcome.observed,
        variance: outcome.noiseVariance + ((level.high - level.low) / INTERVAL_SDS) ** 2 + TERM_DRIFT_SD ** 2,
        raters: sittings.map(({ rater, day }, index) => [rater || `${id} ${day}`, (weights[index] as number) / total]),
        observedBefore: observedLevel(tracer, observed(before), dimension)?.observed ?? null,
      },
    ];
  });
  return { measured, ...estimateEffect(measured, raterSd) };
}

const rawTracers = new WeakMap<Tracer, Tracer>();

/** One that neither corrects for raters nor counts their error, both of which the regression does for itself. */
function withRawRatings(tracer: Tracer): Tracer {
  const sources = Object.fromEntries(
    Object.entries(tracer.sources).map(([name, one]) => [name, { ...one, raterSd: 0 }]),
  );
  const raw = rawTracers.get(tracer) ?? { ...tracer, severities: {}, sources: sources as Tracer["sources"] };
  rawTracers.set(tracer, raw);
  return raw;
}
