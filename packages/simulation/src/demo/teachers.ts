import type { Role } from "@teachline/domain/roles";
import type { Random } from "@teachline/stats/random";
import type { HiddenTeacher, SimulatedPerson } from "../college";
import { DIMENSION_IDS, drawCompetence } from "../competence";
import { drawPlatformUse, teacherIdentity } from "../staff";
import type { Traits } from "../traits";
import { DEMO_DEPARTMENTS, type DemoDepartment } from "./departments";

export type DemoTeacher = { person: SimulatedPerson; hidden: HiddenTeacher };

/** The teacher as whom a visitor enters. They are in the first department and hold no other role. */
export const FEATURED_TEACHER = teacherIdentity(12).staffId;

const EARLY_CAREER = { name: "Early career", level: 1, gainPerYear: 1.5 };
const MID_CAREER = { name: "Mid-career", level: 2, gainPerYear: 0 };
const SENIOR = { name: "Senior", level: -4, gainPerYear: -1 };
const CAREER_STAGES = [EARLY_CAREER, EARLY_CAREER, MID_CAREER, MID_CAREER, MID_CAREER, SENIOR, SENIOR];

const FULL_TIME = { name: "Full-time", participation: 0.95, platformUse: 1.1 };
const PART_TIME = { name: "Part-time", participation: 0.6, platformUse: 0.7 };
const FROM_INDUSTRY = { name: "Visiting from industry", participation: 0.15, platformUse: 0.3 };

/** The extra yearly gain of a teacher who uses the platform twice as much as another. */
const GAIN_PER_DOUBLED_USE = 1.6;
const JUMP_YEARS = 4;

/** By place in the department: its head first, then two observers. */
function rolesAt(place: number): Role[] {
  if (place === 0) return ["teacher", "head"];
  return place <= 2 ? ["teacher", "observer"] : ["teacher"];
}

/** By place in the department: the last two come from industry, and the four before them work part-time. */
function contractAt(place: number, department: DemoDepartment): typeof FULL_TIME {
  const fromEnd = department.teachers - place;
  if (fromEnd <= 2) return FROM_INDUSTRY;
  return fromEnd <= 6 ? PART_TIME : FULL_TIME;
}

function drawTeacher(
  random: Random,
  traits: Traits,
  department: DemoDepartment,
  place: number,
  number: number,
): DemoTeacher {
  const identity = teacherIdentity(number);
  const stage = random.pick(CAREER_STAGES);
  const contract = contractAt(place, department);
  const habit = drawPlatformUse(random);
  const gainPerYear = department.gainPerYear + stage.gainPerYear + GAIN_PER_DOUBLED_USE * Math.log2(habit);
  const competence = drawCompetence(
    random,
    { ...traits, meanLevel: traits.meanLevel + stage.level, gainPerYear },
    JUMP_YEARS,
    department.profile,
  );
  const trainedInYear = 1 + random.uniform() / 5;
  for (const [index, dimension] of DIMENSION_IDS.entries()) {
    const gain = department.trainingGain?.[index];
    if (gain) competence.jumps.push({ year: trainedInYear, dimension, size: random.normal(gain, 3) });
  }
  // Most departments' newest colleague has no rating yet, and half of those have not used the platform either.
  const isNew = place === department.teachers - 1 && department.teachers > 21;

  return {
    person: {
      ...identity,
      department: `${department.faculty} > ${department.name}`,
      roles: rolesAt(place),
      attributes: {
        "Career stage": stage.name,
        Contract: contract.name,
        Campus: random.uniform() < 0.85 ? department.campus : random.pick(DEMO_DEPARTMENTS).campus,
      },
    },
    hidden: {
      staffId: identity.staffId,
      competence,
      selfBias: random.normal(traits.selfBiasMean, traits.selfBiasSpread),
      participation: isNew ? 0 : contract.participation,
      platformUse: isNew && number % 2 === 0 ? 0 : habit * contract.platformUse,
    },
  };
}

/** Starts below average with a clear strength and weakness, takes part in everything, and rises fast. */
function feature(random: Random, traits: Traits, { person, hidden }: DemoTeacher): DemoTeacher {
  const fixed = {
    meanLevel: 38,
    teacherSpread: 0,
    dimensionSpread: 0,
    keywordSpread: 8,
    gainPerYear: 12,
    gainSpread: 0,
  };
  const competence = drawCompetence(random, { ...traits, ...fixed }, 0, [12, -10, 0]);
  competence.jumps.push({ year: 1.1, dimension: "resource-development", size: 12 });
  return { person, hidden: { ...hidden, competence, selfBias: 2, participation: 1, platformUse: 3 } };
}

export function drawDemoTeachers(random: Random, traits: Traits): DemoTeacher[] {
  return DEMO_DEPARTMENTS.flatMap((department) =>
    Array.from({ length: department.teachers }, (_, place) => ({ department, place })),
  )
    .map(({ department, place }, index) => drawTeacher(random, traits, department, place, index + 1))
    .map((teacher) => (teacher.person.staffId === FEATURED_TEACHER ? feature(random, traits, teacher) : teacher));
}
