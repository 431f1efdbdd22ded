import type { Day } from "@teachline/domain/calendar";
import type { RatingSource } from "@teachline/domain/evidence";
import { KEYWORDS } from "@teachline/domain/keywords";
import type { Random } from "@teachline/stats/random";
import type { HiddenObserver, HiddenTeacher, SimulatedRating, World } from "./college";
import { yearsBetween } from "./college-calendar";
import { clampLevel, DIMENSION_IDS, trueLevel } from "./competence";
import { drawBetween, drawSome } from "./draws";
import type { Range } from "./traits";

/** `voices` is how many people answer each item; the score is their mean. */
type Plan = { targets: string[]; bias: number; rater?: string; scale?: Range; voices?: number };

const FIVE_POINTS: Range = { min: 1, max: 5 };
const STUDENT_LENIENCY = 4;
export const KEYWORD_IDS = KEYWORDS.map(({ id }) => id);

/** What students see for themselves, and so what a feedback form asks about. */
const FEEDBACK_KEYWORDS = [
  "learning-platform",
  "class-communication",
  "slide-design",
  "organising-resources",
  "active-engagement",
  "digital-feedback",
];

/** A world has at least two observers, so there is always one other than the teacher. */
function drawObserver(random: Random, world: World, teacher: HiddenTeacher): HiddenObserver {
  const observer = random.pick(world.observers);
  return observer.staffId === teacher.staffId ? drawObserver(random, world, teacher) : observer;
}

function drawPlan(random: Random, world: World, teacher: HiddenTeacher, source: RatingSource): Plan {
  const { traits, forms } = world;
  const observed = (targets: string[]): Plan => {
    const { staffId, severity } = drawObserver(random, world, teacher);
    return { targets, bias: -severity, rater: staffId };
  };
  switch (source) {
    case "self":
      return { targets: drawSome(random, forms.self, traits.selfItems), bias: teacher.selfBias };
    case "observation":
      return observed(drawSome(random, forms.observation, drawBetween(random, traits.observationItems)));
    case "interview":
      return observed(drawSome(random, KEYWORD_IDS, drawBetween(random, { min: 3, max: 6 })));
    case "assessment":
      return { targets: DIMENSION_IDS, bias: 0, scale: { min: 0, max: 100 } };
    case "feedback":
      return { targets: FEEDBACK_KEYWORDS, bias: STUDENT_LENIENCY, voices: drawBetween(random, { min: 8, max: 30 }) };
  }
}

/** rating = truth + the rater's bias + the sitting's error + the item's error, at the nearest point of the scale. */
export function drawSitting(
  random: Random,
  world: World,
  teacher: HiddenTeacher,
  source: RatingSource,
  day: Day,
): SimulatedRating[] {
  const { targets, bias, rater = "", scale = FIVE_POINTS, voices = 1 } = drawPlan(random, world, teacher, source);
  const { min, max } = scale;
  const sharedError = random.normal(bias, world.traits.sittingSpread);
  const year = yearsBetween(world.from, day);
  return targets.map((target) => {
    const impression = trueLevel(teacher.competence, target, year) + sharedError;
    let total = 0;
    for (let voice = 0; voice < voices; voice++) {
      total += min + Math.round((clampLevel(random.normal(impression, world.traits.itemSpread)) / 100) * (max - min));
    }
    const score = Math.round((100 * total) / voices) / 100;
    return { staffId: teacher.staffId, day, source, target, score, min, max, rater };
  });
}
