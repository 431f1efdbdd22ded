import type { Day } from "@teachline/domain/calendar";
import type { Random } from "@teachline/stats/random";
import type { HiddenTeacher, SimulatedLog, World } from "./college";
import { daysBetween, isTeachingDay, yearsBetween } from "./college-calendar";
import { trueLevel } from "./competence";

/** `share` is how common the action is beside the others. `skill` makes it likelier; some actions need none. */
export const LOG_ACTIONS: { action: string; share: number; skill?: string }[] = [
  { action: "User has logged in", share: 5 },
  { action: "Course viewed", share: 5 },
  { action: "Course module viewed", share: 2 },
  { action: "User profile updated", share: 1 },
  { action: "The submission has been graded.", share: 8, skill: "online-marking" },
  { action: "A file has been uploaded.", share: 6, skill: "organising-resources" },
  { action: "Course module created", share: 4, skill: "online-course-building" },
  { action: "Course section updated", share: 2, skill: "online-course-building" },
  { action: "Assignment created", share: 4, skill: "learning-platform" },
  { action: "Attendance taken", share: 3, skill: "learning-platform" },
  { action: "Quiz created", share: 4, skill: "online-quizzes" },
  { action: "Question created", share: 3, skill: "question-banks" },
  { action: "Quiz report viewed", share: 3, skill: "learning-analytics" },
  { action: "Poll started", share: 4, skill: "interactive-polling" },
  { action: "Post created", share: 3, skill: "online-discussion" },
  { action: "Message sent", share: 3, skill: "class-communication" },
  { action: "Feedback comment added", share: 3, skill: "digital-feedback" },
  { action: "Slides uploaded", share: 3, skill: "slide-design" },
  { action: "Video uploaded", share: 2, skill: "screencasting" },
  { action: "Simulation launched", share: 2, skill: "workshop-simulation" },
  { action: "H5P activity created", share: 1, skill: "interactive-content" },
  { action: "Group created", share: 1, skill: "collaborative-learning" },
  { action: "Meeting created", share: 1, skill: "live-online-teaching" },
  { action: "Rubric updated", share: 1, skill: "skills-assessment" },
];

const ACTION_URN = LOG_ACTIONS.flatMap((entry) => Array<typeof entry>(entry.share).fill(entry));
const TEACHING_DAY_SHARE = 10;
const HOUR_MS = 3_600_000;

function chanceOfActing(level: number): number {
  return 0.25 + (0.75 * level) / 100;
}

/** One occasion to do something on the platform, which a teacher who is better at it takes more often. */
export function drawAction(random: Random, world: World, teacher: HiddenTeacher, day: Day): string | undefined {
  const { action, skill } = random.pick(ACTION_URN);
  const level = skill ? trueLevel(teacher.competence, skill, yearsBetween(world.from, day)) : world.traits.meanLevel;
  return random.uniform() < chanceOfActing(level) ? action : undefined;
}

/** `actionsPerWeek` is for a teacher of average habits and level, over the whole period with its holidays. */
export function drawLogs(random: Random, world: World, actionsPerWeek: number): SimulatedLog[] {
  const days = daysBetween(world.from, world.to);
  const dayUrn = days.flatMap((day) => Array<Day>(isTeachingDay(day) ? TEACHING_DAY_SHARE : 1).fill(day));
  const averageOccasions = ((days.length / 7) * actionsPerWeek) / chanceOfActing(world.traits.meanLevel);

  return world.teachers.flatMap((teacher) => {
    const logs: SimulatedLog[] = [];
    const occasions = Math.floor(averageOccasions * teacher.platformUse + random.uniform());
    for (let occasion = 0; occasion < occasions; occasion++) {
      const day = random.pick(dayUrn);
      const action = drawAction(random, world, teacher, day);
      if (!action) continue;
      // From 08:00 to 14:00 UTC, which is the same date from California to Queensland.
      const time = new Date(Date.parse(day) + 8 * HOUR_MS + 1000 * random.integer(6 * 3600));
      logs.push({ staffId: teacher.staffId, time, action });
    }
    return logs.sort((a, b) => a.time.getTime() - b.time.getTime());
  });
}
