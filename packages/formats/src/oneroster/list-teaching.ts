import { type Day, dayNumber, earlier, later } from "@teachline/domain/calendar";
import { groupBy } from "@teachline/domain/group-by";
import type { Ignored } from "@teachline/domain/import-plan";
import { type Term, termMiddle, termOf, termsBetween } from "@teachline/domain/terms";
import { MAX_CLASS_SIZE } from "../limits";
import type { TeachingRow } from "../read-teaching";
import type { RecordOf, Records } from "./records";

const LEFT_OUT = {
  homeroom: { en: "Homerooms, which teach no course.", zh: "不对应课程的行政班。" },
  term: { en: "Classes whose term is not in academicSessions.csv.", zh: "学期不在 academicSessions.csv 中的教学班。" },
  teacher: { en: "Classes with no teacher on the staff.", zh: "没有任课教师的教学班。" },
  size: {
    en: `Classes with no students, or more than ${MAX_CLASS_SIZE}.`,
    zh: `没有学生或学生超过 ${MAX_CLASS_SIZE} 人的教学班。`,
  },
};

const days = (from: Day, until: Day): number => dayNumber(until) - dayNumber(from) + 1;

/** Our terms that hold a third of a session or more, so a school year is two; else the one at its middle. */
function termsOf({ from, until }: RecordOf["academicSessions"], startMonths: readonly number[]): Term[] {
  const terms = termsBetween(from, until, startMonths).filter(
    ({ start, end }) => 3 * days(later(start, from), earlier(end, until)) >= days(from, until),
  );
  return terms.length > 0 ? terms : [termOf(termMiddle({ start: from, end: until }), startMonths)];
}

/** A row for each teacher of each class and term. Whoever's enrollment ended before the term's middle is not counted. */
export function listTeaching(
  records: Records,
  startMonths: readonly number[],
): { rows: TeachingRow[]; ignored: Ignored[] } {
  const [sessions, courses, users] = [
    new Map(records.academicSessions),
    new Map(records.courses),
    new Map(records.users),
  ];
  const enrolled = groupBy(
    records.enrollments.map(([, enrollment]) => enrollment),
    (enrollment) => enrollment.class,
  );
  const leftOut: (keyof typeof LEFT_OUT)[] = [];
  const taught = records.classes.flatMap(([id, { title, code, course, sessions: sessionIds, isHomeroom }]) => {
    const spans = sessionIds
      .flatMap((sessionId) => sessions.get(sessionId) ?? [])
      .flatMap((session) =>
        termsOf(session, startMonths).map((term) => ({
          term,
          middle: termMiddle({ start: later(term.start, session.from), end: earlier(term.end, session.until) }),
        })),
      );
    if (isHomeroom || spans.length === 0) {
      leftOut.push(isHomeroom ? "homeroom" : "term");
      return [];
    }
    return [...groupBy(spans, ({ term }) => term.start).values()].map(([{ term, middle }]) => {
      const present = (enrolled.get(id) ?? []).filter(({ until }) => until === null || until >= middle);
      return {
        id,
        title,
        code,
        term,
        course: courses.get(course)?.title ?? title,
        classSize: present.filter(({ teacher }) => teacher === null).length,
        staffIds: new Set(present.flatMap(({ teacher }) => users.get(teacher ?? "")?.staffId ?? [])),
      };
    });
  });

  // A class's name stands for one set of students, so two that are both called "Section 1" must be told apart.
  const rows: TeachingRow[] = [];
  for (const namesakes of groupBy(taught, ({ term, title }) => `${term.start} ${title.toLowerCase()}`).values()) {
    const hasCodes = new Set(namesakes.flatMap(({ code }) => code.toLowerCase() || [])).size === namesakes.length;
    for (const { id, title, code, term, course, classSize, staffIds } of namesakes) {
      if (staffIds.size === 0) leftOut.push("teacher");
      else if (classSize === 0 || classSize > MAX_CLASS_SIZE) leftOut.push("size");
      else {
        const className = namesakes.length === 1 ? title : `${title} (${hasCodes ? code : id})`;
        for (const staffId of staffIds)
          rows.push({ staffId, term, termLabel: term.start, course, className, classSize });
      }
    }
  }
  const ignored = [...groupBy(leftOut, (why) => why)].map(([why, all]) => ({
    reason: LEFT_OUT[why],
    count: all.length,
  }));
  return { rows, ignored };
}
