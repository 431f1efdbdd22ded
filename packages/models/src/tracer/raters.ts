import { QUIZ_RATER } from "@teachline/domain/assessment";
import type { RatingSource, Sitting } from "@teachline/domain/evidence";
import { type Target, targetsOf, weightedMean } from "./targets";
import type { Leaner, Tracer } from "./tracer";

type Rated = Pick<Sitting, "source" | "rater">;

/** The sources that set the scale, and that see a lesson. */
export const OBSERVED_SOURCES: readonly Sitting["source"][] = ["observation", "assessment", "interview"];

/** How many points below the average observer this rater scores. An observer's self-assessment has no severity. */
export function severityOf(tracer: Tracer, sitting: Rated): number {
  const isQuiz = sitting.rater === QUIZ_RATER && OBSERVED_SOURCES.includes(sitting.source);
  return (lookUp(tracer.severities, sitting) ?? 0) - (isQuiz ? (tracer.measuredLeans?.quiz ?? 0) : 0);
}

/** How many points above the average observer the source rates, whether learned or measured. */
export function leanOf({ sources, measuredLeans }: Tracer, source: RatingSource): number {
  return sources[source].biasMean || (measuredLeans?.[source as Leaner] ?? 0);
}

/** All that `toSittings` adds to a rating: its rater's severity, less how far its campaign lies above feedback's usual lean. */
export function allowanceFor(tracer: Tracer, sitting: Sitting): number {
  const campaignLean = sitting.source === "feedback" ? tracer.measuredLeans?.campaigns?.[sitting.day] : 0;
  return severityOf(tracer, sitting) - (campaignLean ?? 0);
}

/** The share of the source's `raterSd` that remains once the rater's known severity is allowed for. */
export function raterDoubt(tracer: Tracer, sitting: Rated): number {
  return lookUp(tracer.raterDoubts ?? {}, sitting) ?? 1;
}

/** The variance around the true level of the mean of `count` ratings of one target, all from one observed sitting. */
export function ratingVariance(tracer: Tracer, sitting: Rated, target: Target, count: number): number {
  const { itemSd, sittingSd, raterSd } = tracer.sources[sitting.source as RatingSource];
  const shares = targetsOf(tracer).groups.map((group) => weightedMean(target, group));
  const parts = (sds: number[] = []): number[] => sds.map((sd, group) => sd * (shares[group] as number));
  const shared = parts(tracer.lessons?.sharedSd).reduce((sum, part) => sum + part, 0);
  const lesson = Math.hypot(shared, ...parts(tracer.lessons?.ownSd));
  const rater = raterSd * raterDoubt(tracer, sitting);
  return target.noiseScale ** 2 * (itemSd ** 2 / count + sittingSd ** 2) + lesson ** 2 + rater ** 2;
}

function lookUp(byRater: Record<string, number>, { source, rater }: Rated): number | undefined {
  return OBSERVED_SOURCES.includes(source) && Object.hasOwn(byRater, rater) ? byRater[rater] : undefined;
}
