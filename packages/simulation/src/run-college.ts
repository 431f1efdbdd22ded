import { RATING_SOURCES, SOURCES, type Source } from "@teachline/domain/evidence";
import { Refusal } from "@teachline/domain/refusal";
import { type Random, seededRandom } from "@teachline/stats/random";
import type { SimulatedCollege, SimulatedPerson, World } from "./college";
import { yearsBetween } from "./college-calendar";
import { trueLevel } from "./competence";
import { drawLogs } from "./logs";
import { drawRatings } from "./ratings";

export type Collection = { sources: readonly Source[]; termStartMonths: readonly number[]; logActionsPerWeek: number };

/** Lets a world's period pass, and collects the evidence that it leaves. */
export function runCollege(
  random: Random,
  people: SimulatedPerson[],
  world: World,
  { sources, termStartMonths, logActionsPerWeek }: Collection,
): SimulatedCollege {
  // Each source has its own stream of chance, so that asking for another leaves the rest as they were.
  const firstSeed = random.integer(2 ** 30);
  const streamOf = (source: Source): Random => seededRandom(firstSeed + SOURCES.indexOf(source));
  const competences = new Map(world.teachers.map(({ staffId, competence }) => [staffId, competence]));

  return {
    people,
    world,
    ratings: RATING_SOURCES.filter((source) => sources.includes(source)).flatMap((source) =>
      drawRatings(streamOf(source), world, source, termStartMonths),
    ),
    logs: sources.includes("log") ? drawLogs(streamOf("log"), world, logActionsPerWeek) : [],
    truth(staffId, target, day) {
      const competence = competences.get(staffId);
      if (!competence) {
        throw new Refusal("not-found", {
          en: `No simulated teacher has staff id ${staffId}.`,
          zh: `没有工号为 ${staffId} 的模拟教师。`,
        });
      }
      return trueLevel(competence, target, yearsBetween(world.from, day));
    },
  };
}
