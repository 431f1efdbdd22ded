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
 * Gives what a course did for a dimension. The outcome is the mean of the scores as they were given. Adjusting for the
 * level shown at enrolment matters: people enrol because of it, and a low level rises by itself.
 */
export function effectEvaluator(served: Tracer, teachers: EffectTeacher[]): (dimensionId: string) => DimensionEffect {
  const tracer = withRawRatings(served);
  const observed = (evidence: Evidence[]) =>
    toSittings(
      tracer,
      evidence.filter((row) => isObserved(row.source)),
    );
  const heard = teachers
    .filter(({ after }) => after.length > 0)
    .map((teacher) => ({
      teacher,
      before: { rows: observed(teacher.before).flatMap(({ rows }) => rows) },
      after: observed(teacher.after),
    }));

  return (dimensionId) => {
    const dimension = targetsOf(tracer).dimensions.findIndex(({ id }) => id === dimensionId);
    const measured: ComparedTeacher[] = [];
    for (const { teacher, before, after } of heard) {
      const { id, treated, run, shown } = teacher;
      const level = shown[dimensionId];
      const outcome = level && observedLevel(tracer, after, dimension);
      if (!outcome) continue;
      const weights = after.map((sitting) => sittingMean(sitting, dimension).weight);
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      const earlier = sittingMean(before, dimension);
      measured.push({
        id,
        treated,
        stratum: run,
        baseline: level.level,
        outcome: outcome.observed,
        variance: outcome.noiseVariance + ((level.high - level.low) / INTERVAL_SDS) ** 2 + TERM_DRIFT_SD ** 2,
        raters: after.map(({ rater, day }, index) => [rater || `${id} ${day}`, (weights[index] as number) / total]),
        observedBefore: earlier.weight === 0 ? null : earlier.mean,
      });
    }
    return { measured, ...estimateEffect(measured, served.sources.observation.raterSd) };
  };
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
