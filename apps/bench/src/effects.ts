import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { type EffectTeacher, effectEvaluator } from "@teachline/models/effect/evaluate-effect";
import { defaultModel } from "@teachline/models/model";
import { readDimensions } from "@teachline/models/read-scores";
import type { World } from "@teachline/simulation/college";
import { runCollege } from "@teachline/simulation/run-college";
import { simulateCollege } from "@teachline/simulation/simulate-college";
import type { Effect } from "@teachline/stats/effect";
import { seededRandom } from "@teachline/stats/random";
import { collegeEvidence } from "./accuracy/college-evidence";
import { lastReadings } from "./accuracy/last-readings";
import { figure } from "./harness/timing";

const SIMULATIONS = 200;
const TEACHERS = 200;
const FIRST_SEED = 40_001;
const [FROM, ENROLMENT, AFTER, TO] = ["2025-07-01", "2026-06-30", "2026-07-01", "2026-12-31"];
const PLANTED = 10;
/** A teacher enrols when their level, plus chance of this spread, is under the line: about three in ten do. */
const [CHANCE_SD, LINE] = [10, 43];

/** Teachers enrol by the level that the tracer shows them after a year, and are observed for one more term. */
export async function benchEffects(): Promise<void> {
  const model = defaultModel();
  const effects = new Map<number, (Effect | null)[]>([
    [0, []],
    [PLANTED, []],
  ]);
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SIMULATIONS; seed++) {
    const random = seededRandom(-seed);
    const { id: dimension } = random.pick(DEFAULT_FRAMEWORK.dimensions);
    const college = simulateCollege({ seed, teachers: TEACHERS, from: FROM, to: TO });
    const enrolled = (await lastReadings(model, collegeEvidence(college), ENROLMENT)).map(
      ({ staffId, evidence, reading }) => {
        const shown = readDimensions(model, reading, ENROLMENT);
        const treated = (shown[dimension]?.level ?? Number.NaN) + random.normal(0, CHANCE_SD) < LINE;
        return { id: staffId, run: 1, treated, shown, before: evidence };
      },
    );
    for (const [gain, found] of effects) {
      const world = withGain(
        college.world,
        new Set(enrolled.flatMap((one) => (one.treated ? one.id : []))),
        dimension,
        gain,
      );
      const collection = { sources: ["observation" as const], termStartMonths: [1, 7], logActionsPerWeek: 0 };
      const later = collegeEvidence(runCollege(random, college.people, world, collection));
      const teachers = enrolled.map(
        (one): EffectTeacher => ({ ...one, after: later.get(one.id)?.filter(({ day }) => day >= AFTER) ?? [] }),
      );
      found.push(effectEvaluator(model.tracer, teachers)(dimension).effect);
    }
  }
  console.log(
    `${SIMULATIONS} simulated colleges of ${TEACHERS} teachers. A college with no estimate counts as a miss.`,
  );
  console.table(
    [...effects].map(([gain, found]) => {
      const made = found.filter((effect) => effect !== null);
      const share = (holds: (effect: Effect) => boolean): number => made.filter(holds).length / SIMULATIONS;
      return {
        "true gain": gain,
        estimates: made.length,
        "mean estimate": figure(made.reduce((sum, effect) => sum + effect.gain, 0) / made.length),
        "covers the truth": share(({ low, high }) => low <= gain && gain <= high),
        "excludes zero": share(({ low, high }) => low > 0 || high < 0),
      };
    }),
  );
}

/** The same college, in which some teachers' skill jumps just after enrolment. */
function withGain(world: World, staffIds: Set<string>, dimension: string, size: number): World {
  const jump = { year: 0.99, dimension, size };
  const teachers = world.teachers.map((one) =>
    staffIds.has(one.staffId)
      ? { ...one, competence: { ...one.competence, jumps: [...one.competence.jumps, jump] } }
      : one,
  );
  return { ...world, teachers };
}
