import { select } from "@teachline/db/query";
import { trainingEntries, trainingRuns } from "@teachline/db/schema/training";
import { addDays, MS_PER_DAY } from "@teachline/domain/calendar";
import { KEYWORDS } from "@teachline/domain/keywords";
import { seededRandom } from "@teachline/stats/random";
import { inArray, sql } from "drizzle-orm";
import { loadPerson, OPERATOR, type Person } from "../access/actor";
import { isTeacher } from "../access/visibility";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { assignTeachers } from "../training/assign-teachers";
import { markAttendance } from "../training/attendance";
import { type CatalogueEntry, loadCatalogue } from "../training/catalogue";
import { saveRun } from "../training/edit-runs";
import { study } from "../training/enrol";
import { saveGoal } from "../training/goals";
import { offerMentoring } from "../training/mentors";
import { readTargets } from "../training/read-targets";
import { openDemo } from "./open-demo";

/** In days from today. These span the term in which the simulated Automotive department really gains. */
const PROGRAMME = { "platform-basics": [-365, -343], "first-videos": [-340, -318], "planning-blended": [-315, -292] };
const PROGRAMME_ENROLMENT = -372;
const COMING = [
  "clear-materials",
  "checking-learning",
  "first-videos",
  "interactive-practice",
  "projects-with-employers",
  "reading-platform-data",
  "leading-tool-trials",
];

/** A programme that worked, a course that changed nothing, open runs, mentors and goals. Scoring must have caught up. */
export async function seedTraining(outer: Context): Promise<void> {
  const demo = await openDemo(outer);
  if (!demo || (await outer.db.$count(trainingRuns))) return;
  await outer.db.transaction(async (db) => {
    const context = { ...outer, db };
    const { today } = await readSettings(context);
    const at = (days: number): Context => ({
      ...context,
      now: () => new Date(outer.now().getTime() + days * MS_PER_DAY),
    });
    const random = seededRandom(5);
    const catalogue = await loadCatalogue(db);
    const entry = (code: string) => catalogue.find((one) => one.code === code) as CatalogueEntry;
    const person = async (id: number) => (await loadPerson(db, id)) as Person;
    const teachers = await select<{ id: number; unit: string }>(
      db,
      sql`select people.id, units.name as unit from people join memberships on person_id = people.id and until_day is null
          join units on units.id = unit_id where ${isTeacher} order by staff_id`,
    );
    const featured = await person(demo.persona("teacher"));
    const colleagues = teachers.map(({ id }) => id).filter((id) => id !== featured.id);
    const some = (share: number): number[] => colleagues.filter(() => random.uniform() < share);

    async function hold(
      code: string,
      [start = 0, end = 0]: number[],
      enrolment: number,
      teacherIds: number[],
    ): Promise<number> {
      const { id: entryId, hours } = entry(code);
      const dates = { startsOn: addDays(today, start), endsOn: addDays(today, end) };
      const seats = Math.max(16, teacherIds.length + 2);
      const { id: runId } = await saveRun(context, OPERATOR, { entryId, ...dates, seats, hours, place: "" });
      await assignTeachers(at(enrolment), OPERATOR, { runId, teacherIds, as: "enrolled" });
      if (end < -30) await markAttendance(context, OPERATOR, { runId, teacherIds, as: "completed" });
      return runId;
    }

    await db
      .update(trainingEntries)
      .set({ programme: "Digital foundations" })
      .where(inArray(trainingEntries.code, Object.keys(PROGRAMME)));
    const automotive = teachers.filter(({ unit }) => unit === "Automotive").map(({ id }) => id);
    for (const [code, days] of Object.entries(PROGRAMME)) await hold(code, days, PROGRAMME_ENROLMENT, automotive);
    await hold("classroom-tools", [-196, -186], -200, [featured.id, ...some(0.35)]);
    await hold("simulation-workshop", [-12, -2], -20, some(0.1));
    await db.execute(sql`delete from reminders where path like '/training%'`);
    for (const [index, code] of COMING.entries()) {
      const runId = await hold(code, [14 + 7 * index, 21 + 7 * index], 0, some(0.04));
      if (index === 1) await assignTeachers(context, OPERATOR, { runId, teacherIds: [featured.id], as: "invited" });
    }

    for (const [index, id] of colleagues.filter((_, place) => place % 8 === 3).entries()) {
      const keywords = KEYWORDS.filter((_, place) => place % 20 === index % 20).map((keyword) => keyword.id);
      await offerMentoring(context, await person(id), { keywords });
    }
    await study(context, featured, { entryId: entry("safe-accounts").id, done: true });
    const levels = await readTargets(context, featured.id, today);
    for (const [target, shared] of [
      ["resource-development", true],
      ["digital-feedback", false],
    ] as const) {
      const level = Math.min(100, 5 * Math.ceil((levels[target]?.level ?? 50) / 5) + 5);
      await saveGoal(at(-240), featured, { target, level, dueOn: addDays(today, 120), shared });
    }
  });
}
