import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { groupBy } from "@teachline/domain/group-by";
import { nameKey } from "@teachline/domain/name-key";
import { invalid } from "@teachline/domain/refusal";
import { termOf } from "@teachline/domain/terms";
import type { CourseWorkbook } from "@teachline/formats/workbook/course-workbook";
import { sql } from "drizzle-orm";
import type { ImportSession } from "../format";

type Teacher = { teacherId: number; staffId: string; name: string };
type Row = Teacher & { term: Day; course: string; className: string };

export type TaughtClass = { term: Day; course: string; className: string; teachers: Teacher[] };

/** The course and class that a workbook is of: the one that its name and titles point to, or the one that the user picks. */
export async function findCourse(session: ImportSession, book: CourseWorkbook): Promise<TaughtClass> {
  const termStart = (day: Day): Day => termOf(day, session.options.termStartMonths).start;
  const rows = await select<Row>(
    session.context.db,
    sql`select term, course, class as "className", teacher_id as "teacherId", staff_id as "staffId", name
        from teaching join people on people.id = teacher_id order by term desc, course, class, staff_id`,
  );
  if (rows.length === 0) {
    throw invalid(
      "This workbook is about students, and names no teacher. Import the teaching table first, so that its course can be found.",
      "此工作簿记录的是学生数据，没有教师信息。请先导入任课表，以便找到对应的课程。",
    );
  }
  const classes = new Map(
    [...groupBy(rows, (row) => `${row.course} | ${row.className} | ${termStart(row.term)}`)].map(([key, teachers]) => [
      key,
      { ...teachers[0], term: termStart(teachers[0].term), teachers },
    ]),
  );

  const terms = new Set(book.items.flatMap(({ time }) => (time ? [termStart(time.day)] : [])));
  const clues = cluesOf(session, book);
  const inTerm = [...classes].filter(([, { term }]) => terms.size === 0 || terms.has(term));
  const ofCourse = mentioned(inTerm, ([, { course }]) => course, clues);
  const ofClass = mentioned(ofCourse, ([, { className }]) => className, clues);
  const likely = (ofClass.length > 0 ? ofClass : ofCourse).map(([key]) => key);
  // It may be another teacher's class of the same course, which the table lacks.
  const namesOtherClass = ofClass.length === 0 && clues.some((clue) => /班|class/.test(clue));
  const answer = session.ask({
    name: "course",
    input: "choice",
    remember: false,
    label: { en: "Which course and class is this workbook of?", zh: "这份工作簿属于哪门课程、哪个班级？" },
    hint: { en: "If it is not listed, add it to the teaching table.", zh: "如果列表中没有，请先将其加入任课表。" },
    value: likely.length === 1 && !namesOtherClass ? likely[0] : null,
    choices: [...new Set([...likely, ...inTerm.map(([key]) => key), ...classes.keys()])].map((value) => {
      const label = `${value} (${classes
        .get(value)
        ?.teachers.map(({ name }) => name)
        .join(", ")})`;
      return { value, label: { en: label, zh: label } };
    }),
  });
  return classes.get(answer) as TaughtClass;
}

/** A workbook does not say which of several teachers set what, so the user does, unless it names just one of them. */
export function findTeachers(session: ImportSession, book: CourseWorkbook, { teachers }: TaughtClass): Teacher[] {
  if (teachers.length === 1) return teachers;
  const named = mentioned(teachers, ({ name }) => name, cluesOf(session, book));
  const answer = session.ask({
    name: "teacher",
    input: "choice",
    remember: false,
    label: {
      en: "Several people teach this class. Whose work is this?",
      zh: "该班级有多位任课教师，这些教学活动应计入谁名下？",
    },
    value: named.length === 1 ? named[0]?.staffId : null,
    choices: [
      ...teachers.map(({ staffId, name }) => ({
        value: staffId,
        label: { en: `${name} (${staffId})`, zh: `${name}（${staffId}）` },
      })),
      { value: "*", label: { en: "All of them", zh: "全部任课教师" } },
    ],
  });
  return teachers.filter(({ staffId }) => answer === "*" || answer === staffId);
}

function cluesOf(session: ImportSession, book: CourseWorkbook): string[] {
  return [...new Set([session.file.name, ...book.clues])].map(nameKey);
}

/** Those whose name is in a clue, but not only as part of a longer one: 1班 is in 11班, and 数学 in 高等数学. */
function mentioned<Item>(items: Item[], nameOf: (item: Item) => string, clues: string[]): Item[] {
  const keyOf = (item: Item): string => nameKey(nameOf(item));
  const found = new Set<string>();
  let rest = clues.join("\n");
  for (const key of [...new Set(items.map(keyOf))].filter(Boolean).sort((a, b) => b.length - a.length)) {
    if (rest.includes(key)) found.add(key);
    rest = rest.replaceAll(key, "\n");
  }
  return items.filter((item) => found.has(keyOf(item)));
}
