import type { Day } from "@teachline/domain/calendar";
import type { Source } from "@teachline/domain/evidence";
import { Refusal } from "@teachline/domain/refusal";
import { DEFAULT_TERM_START_MONTHS } from "@teachline/domain/terms";
import { seededRandom } from "@teachline/stats/random";
import type { HiddenTeacher, SimulatedCollege, SimulatedPerson } from "./college";
import { yearsBetween } from "./college-calendar";
import { drawCompetence } from "./competence";
import { runCollege } from "./run-college";
import { KEYWORD_IDS } from "./sittings";
import { drawObservers, drawPlatformUse, teacherIdentity } from "./staff";
import { MIDDLE_TRAITS, type Traits } from "./traits";

export type { SimulatedCollege, SimulatedLog, SimulatedPerson, SimulatedRating } from "./college";
export { CEILING_TRAITS, HIGH_TRAITS, LOW_TRAITS, MIDDLE_TRAITS, type Traits } from "./traits";

export type SimulationOptions = {
  seed: number;
  teachers: number;
  from: Day;
  to: Day;
  /** Changes to `MIDDLE_TRAITS`. */
  traits?: Partial<Traits>;
  termStartMonths?: number[];
  /** Self-assessments and observations by default. */
  sources?: Source[];
  /** For the average teacher, when `sources` has logs. Five by default. */
  logActionsPerWeek?: number;
};

const TEACHERS_PER_OBSERVER = 10;
const TEACHERS_PER_DEPARTMENT = 25;
/** Jumps go on after the last day, so that a forecast faces them too. */
const YEARS_AHEAD = 2;

/** A college whose true levels are known, for measuring how near a method comes to them. One seed, one college. */
export function simulateCollege(options: SimulationOptions): SimulatedCollege {
  const { from, to, teachers: count } = options;
  const years = yearsBetween(from, to);
  if (!Number.isInteger(count) || count < 2) {
    throw new Refusal("invalid", {
      en: `A simulated college needs two or more teachers, so that each has an observer, not ${count}.`,
      zh: `模拟院校至少需要两名教师，才能让每人都有观察员；当前为 ${count}。`,
    });
  }
  if (!(years >= 0)) {
    throw new Refusal("invalid", {
      en: `A simulation cannot run from ${from} to ${to}.`,
      zh: `无法模拟从 ${from} 到 ${to} 的时段。`,
    });
  }

  const random = seededRandom(options.seed);
  const traits = { ...MIDDLE_TRAITS, ...options.traits };
  const observerCount = Math.max(2, Math.round(count / TEACHERS_PER_OBSERVER));
  const departmentCount = Math.ceil(count / TEACHERS_PER_DEPARTMENT);
  const people = Array.from(
    { length: count },
    (_, index): SimulatedPerson => ({
      ...teacherIdentity(index + 1),
      department: `Simulated Department ${(index % departmentCount) + 1}`,
      roles: index < observerCount ? ["teacher", "observer"] : ["teacher"],
      attributes: {},
    }),
  );
  const teachers = people.map(
    ({ staffId }): HiddenTeacher => ({
      staffId,
      competence: drawCompetence(random, traits, years + YEARS_AHEAD),
      selfBias: random.normal(traits.selfBiasMean, traits.selfBiasSpread),
      participation: 1,
      platformUse: drawPlatformUse(random),
    }),
  );
  const observers = drawObservers(random, traits, people);
  const forms = { self: KEYWORD_IDS, observation: KEYWORD_IDS };

  return runCollege(
    random,
    people,
    { from, to, traits, teachers, observers, forms },
    {
      sources: options.sources ?? ["self", "observation"],
      termStartMonths: options.termStartMonths ?? DEFAULT_TERM_START_MONTHS,
      logActionsPerWeek: options.logActionsPerWeek ?? 5,
    },
  );
}
