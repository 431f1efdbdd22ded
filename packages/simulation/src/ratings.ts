import type { RatingSource } from "@teachline/domain/evidence";
import { termsBetween } from "@teachline/domain/terms";
import type { Random } from "@teachline/stats/random";
import type { SimulatedRating, World } from "./college";
import { daysBetween, isTeachingDay } from "./college-calendar";
import { drawBetween, drawSome } from "./draws";
import { drawSitting } from "./sittings";
import type { Traits } from "./traits";

const SITTINGS_IN_A_TERM: Record<RatingSource, (random: Random, traits: Traits) => number> = {
  self: () => 1,
  observation: (random, traits) => drawBetween(random, traits.observationsPerTerm),
  assessment: (random) => Number(random.uniform() < 0.5),
  interview: (random) => Number(random.uniform() < 0.3),
  feedback: () => 1,
};

/** Sittings fall on any teaching day of their term, so a term that the period cuts short has only its share. */
export function drawRatings(
  random: Random,
  world: World,
  source: RatingSource,
  termStartMonths: readonly number[],
): SimulatedRating[] {
  const ratings: SimulatedRating[] = [];
  for (const term of termsBetween(world.from, world.to, termStartMonths)) {
    const teachingDays = daysBetween(term.start, term.end).filter(isTeachingDay);
    for (const teacher of world.teachers) {
      for (const day of drawSome(random, teachingDays, SITTINGS_IN_A_TERM[source](random, world.traits))) {
        if (day < world.from || day > world.to || random.uniform() >= teacher.participation) continue;
        ratings.push(...drawSitting(random, world, teacher, source, day));
      }
    }
  }
  return ratings;
}
