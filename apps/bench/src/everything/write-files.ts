import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { addDays, type Day } from "@teachline/domain/calendar";
import { itemsOf } from "@teachline/domain/form/form";
import type { ImportKind } from "@teachline/domain/import-plan";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { KEYWORDS } from "@teachline/domain/keywords";
import { writeCsv } from "@teachline/formats/write-csv";
import { seededRandom } from "@teachline/stats/random";
import { sql } from "drizzle-orm";
import { TODAY } from "./clock";

type Teacher = { staffId: string; name: string; department: string };
type Cells = (string | number)[];

const NOTES = "Simulated notes: opened the lesson with live polls, and recorded two screencasts for the platform.";

/** Writes `KIND.csv` of each kind, with what a college of this size might import in a month, and counts their rows. */
export async function writeImportFiles(
  db: Database,
  folder: string,
  seed: number,
): Promise<Record<ImportKind, number>> {
  const teachers = await select<Teacher>(
    db,
    sql`select staff_id as "staffId", people.name,
          (select string_agg(name, ' > ' order by cardinality(above.path)) from units above where above.id = any(units.path[2:])) as department
        from people join grants on grants.person_id = people.id and role = 'teacher'
        join memberships on memberships.person_id = people.id and until_day is null join units on units.id = memberships.unit_id
        order by people.id`,
  );
  const random = seededRandom(seed);
  const lately = (): Day => addDays(TODAY, -1 - random.integer(28));
  const score = (): number => 1 + random.integer(5);
  const keywords = KEYWORDS.map(({ id }) => id);
  const items = itemsOf(SELF_ASSESSMENT).map(({ id }) => id);
  const times = (count: number, row: (serial: number) => Cells): Cells[] =>
    Array.from({ length: count }, (_, at) => row(at));

  /** The rows for one teacher in `step`. */
  async function write(kind: string, header: string, step: number, rowsOf: (teacher: Teacher, day: Day) => Cells[]) {
    const rows = teachers.filter((_, place) => place % step === 0).flatMap((teacher) => rowsOf(teacher, lately()));
    await writeFile(join(folder, `${kind}.csv`), writeCsv(header.split(","), rows));
    return rows.length;
  }

  return {
    roster: await write("roster", "staff_id,name,department,contract", 1, ({ staffId, name, department }) => [
      [staffId, name, department, random.pick(["full-time", "part-time"])],
    ]),
    teaching: await write("teaching", "term,course,class,staff_id,class_size", 1, ({ staffId }) =>
      times(2, (serial) => ["2027 spring", `Course ${serial}`, `Class ${staffId}`, staffId, 30]),
    ),
    // So harsh a visitor moves a lean, and everyone is rescored. Ordinary scores do that by chance, at one size and not the next.
    scores: await write("scores", "staff_id,date,source,keyword,score,min,max,rater", 4, ({ staffId }, day) =>
      times(20, (serial) => [staffId, day, "observation", keywords[serial] as string, 1, 1, 5, "Visitor"]),
    ),
    logs: await write("logs", "staff_id,time,action", 4, ({ staffId }, day) =>
      times(40, (serial) => [
        staffId,
        `${day}T08:${10 + serial}:00Z`,
        random.pick(["quiz created", "assignment graded"]),
      ]),
    ),
    feedback: await write("feedback", "staff_id,date,course,response,keyword,score,min,max", 10, ({ staffId }) =>
      times(50, (serial) => [
        staffId,
        "2024-06-14",
        "Course",
        serial >> 1,
        keywords[serial % 2] as string,
        score(),
        1,
        5,
      ]),
    ),
    // Top marks from everyone move a lean too.
    questionnaire: await write("questionnaire", `staff_id,date,${items}`, 1, ({ staffId }, day) => [
      [staffId, day, ...items.map(() => 5)],
    ]),
    interviews: await write("interviews", "staff_id,date,interviewer,notes", 20, ({ staffId }, day) => [
      [staffId, day, staffId === "O1" ? "007" : "O1", NOTES],
    ]),
    catalogue: await write("catalogue", "code,title,kind,level,keywords,hours", 20, ({ staffId }) => [
      [`course-${staffId}`, `Simulated course ${staffId}`, "course", "basic", random.pick(keywords), 8],
    ]),
    training: await write("training", "staff_id,training,start_date,end_date", 2, ({ staffId }) => [
      [staffId, "first-videos", "2026-03-02", "2026-03-20"],
    ]),
  };
}
