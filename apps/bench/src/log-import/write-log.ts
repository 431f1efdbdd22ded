import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { type Random, seededRandom } from "@teachline/stats/random";

export type LogLayout = "moodle" | "own";

/** `number` is their Moodle id. */
export type LogTeacher = { staffId: string; number: number };

const PERIOD_MS = 365 * 86_400_000;
const MAX_BURST = 11;
const STUDENTS = 30_000;
const FIRST_STUDENT = 100_000;
/** Of Moodle's rows. The rest are students'. In the product's own layout, every row is a teacher's. */
const TEACHERS_SHARE = 0.1;

type Event = [context: string, component: string, name: string, didWhat: string];

const TEACHERS_EVENTS: Event[] = [
  ["Quiz: Week 3", "System", "Course module created", "created the 'quiz' activity with course module id"],
  ["File: Slides", "System", "Course module created", "created the 'resource' activity with course module id"],
  ["Assignment: Project", "System", "Course module updated", "updated the 'assign' activity with course module id"],
  ["Assignment: Project", "Assignment", "The submission has been graded.", "has graded the submission with id"],
  ["Assignment: Project", "Assignment", "Grading table viewed", "viewed the grading table of course module id"],
  ["Course: Simulated", "System", "Course section updated", "updated a section of the course with id"],
  ["Course: Simulated", "System", "Question created", "created a question with the id of"],
  ["Forum: Questions", "Forum", "Post created", "has created the post with id"],
  ["Quiz: Week 3", "Quiz", "Quiz report viewed", "viewed the report 'overview' for the quiz with course module id"],
];
const VIEWS: Event[] = [
  ["Course: Simulated", "System", "Course viewed", "viewed the course with id"],
  ["File: Slides", "File", "Course module viewed", "viewed the 'resource' activity with course module id"],
  ["Quiz: Week 3", "Quiz", "Quiz attempt viewed", "has viewed the attempt for the quiz with course module id"],
];
const STUDENTS_EVENTS: Event[] = [
  ...Array<Event[]>(6).fill(VIEWS).flat(),
  ["Assignment: Project", "Assignment", "A submission has been submitted.", "has submitted the submission with id"],
  ["Forum: Questions", "Forum", "Post created", "has created the post with id"],
];
const ACTIONS = [
  ...["quiz created", "file created", "assignment updated", "assignment graded", "grading table viewed"],
  ...["section updated", "question created", "forum post created", "quiz report viewed"],
];

export const HEADINGS: Record<LogLayout, string> = {
  moodle: "Time,User full name,Affected user,Event context,Component,Event name,Description,Origin,IP address",
  own: "staff_id,time,action",
};

/** A simulated year up to `end`, newest first. People act in bursts of one kind, as when they mark a class's work. */
export function writeLog(
  path: string,
  layout: LogLayout,
  rows: number,
  teachers: LogTeacher[],
  end: Date,
): Promise<void> {
  const random = seededRandom(7104);
  function* text(): Generator<string> {
    let lines = `${HEADINGS[layout]}\n`;
    for (let row = 0; row < rows; ) {
      const lineAt = layout === "moodle" ? moodleBurst(random, teachers) : ownBurst(random, teachers);
      for (let left = 1 + random.integer(MAX_BURST); left > 0 && row < rows; left--) {
        lines += lineAt(new Date(end.getTime() - (PERIOD_MS * row++) / rows).toISOString());
      }
      if (lines.length < 2 ** 20) continue;
      yield lines;
      lines = "";
    }
    yield lines;
  }
  return pipeline(text(), createWriteStream(path));
}

function ownBurst(random: Random, teachers: LogTeacher[]): (time: string) => string {
  const [{ staffId }, action] = [random.pick(teachers), random.pick(ACTIONS)];
  return (time) => `${staffId},${time.slice(0, 10)} ${time.slice(11, 19)},${action}\n`;
}

function moodleBurst(random: Random, teachers: LogTeacher[]): (time: string) => string {
  const isTeacher = random.integer(100) < 100 * TEACHERS_SHARE;
  const user = isTeacher ? random.pick(teachers).number : FIRST_STUDENT + random.integer(STUDENTS);
  const [context, component, name, didWhat] = random.pick(isTeacher ? TEACHERS_EVENTS : STUDENTS_EVENTS);
  return (time) =>
    `"${time.slice(8, 10)}/${time.slice(5, 7)}/${time.slice(2, 4)}, ${time.slice(11, 19)}","Simulated User ${user}",-,"${context}",${component},"${name}",` +
    `"The user with id '${user}' ${didWhat} '${random.integer(100_000)}'.",web,192.0.2.${user % 250}\n`;
}
