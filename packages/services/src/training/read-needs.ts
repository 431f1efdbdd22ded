import type { Database } from "@teachline/db/connect";
import { integers, only, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import type { Estimate } from "@teachline/domain/scoring";
import { WEAK_BELOW } from "@teachline/domain/training";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { findUnitInDetail, isTeacher } from "../access/visibility";
import type { Context } from "../context";
import { id, page, searchText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { currentlyIn } from "../people/membership";
import { matchesSearch, type Page, pageByName } from "../people/search";
import { hasLapsed } from "./bookings";
import { freeSeats, loadCatalogue } from "./catalogue";
import { byUnit } from "./inputs";
import { readLatestLevels } from "./latest-levels";
import { courseMatcher } from "./match-courses";
import { levelsShown } from "./shown-levels";

/** `show` is who is listed: those with a weak dimension, everyone, or those whom one course suits. */
export const readNeedsInput = byUnit.extend({
  show: z.union([z.enum(["support", "everyone"]), id]).default("support"),
  search: searchText,
  page,
  /** Every listed teacher on one page, for a download. */
  all: z.boolean().default(false),
});

type Teacher = { id: number; staffId: string; name: string; unit: string };
type Summary = { id: number; name: string; found: boolean; done: number[]; booked: number[] };

export type Needs = {
  seats: { entryId: number; needed: number; free: number }[];
  teachers: Page<Teacher & { levels: Record<string, Estimate | null>; suited: number[]; booked: number[] }>;
  /** Of every listed teacher, on any page. */
  listedIds: number[];
  /** Teachers without a level in any dimension, of whom nothing can be said. */
  unknown: number;
};

/** Who could use support, and the seats that it would take. It reads dimensions only, which reveal no private answer. */
export async function readNeeds(context: Context, actor: Actor, input: z.infer<typeof readNeedsInput>): Promise<Needs> {
  const { db } = context;
  const { unitId, show, search } = input;
  await findUnitInDetail(db, actor, unitId);
  const { today } = await readSettings(context);
  const courses = (await loadCatalogue(db))
    .filter(({ kind, archived }) => kind === "course" && !archived)
    .map((course) => ({ ...course, available: freeSeats(course.runs, today) > 0 }));
  const teachers = await loadSummaries(db, unitId, search, today);
  const levelsOf = await readLatestLevels(
    db,
    unitId,
    teachers.map(({ id }) => id),
    today,
  );
  const match = courseMatcher(courses);
  const needed = new Map<number, number>();
  const listed: { id: number; name: string; suited: number[]; booked: number[] }[] = [];
  let unknown = 0;
  for (const { id, name, found, done, booked } of teachers) {
    const levels = levelsOf.get(id) ?? [];
    const suited = match(levels, done, booked);
    for (const entryId of suited) needed.set(entryId, (needed.get(entryId) ?? 0) + 1);
    if (levels.every((level) => level === null)) unknown += 1;
    const isWeak = levels.some((level) => level !== null && level < WEAK_BELOW);
    if (found && (show === "everyone" || (show === "support" ? isWeak : suited.includes(show))))
      listed.push({ id, name, suited, booked });
  }
  const paged = input.all ? pageByName(listed, 1, listed.length + 1) : pageByName(listed, input.page);
  return {
    seats: courses
      .map(({ id, runs }) => ({ entryId: id, needed: needed.get(id) ?? 0, free: freeSeats(runs, today) }))
      .filter(({ needed, free }) => needed + free > 0),
    teachers: { ...paged, rows: await describe(context, paged.rows, today) },
    listedIds: listed.map((teacher) => teacher.id),
    unknown,
  };
}

/** Of each current teacher of a unit: whether the search finds them, and the courses that they have done and booked. */
async function loadSummaries(db: Database, unitId: number, search: string, today: Day): Promise<Summary[]> {
  const inRuns = (status: string) => sql`(select coalesce(json_agg(array[teacher_id, training_runs.entry_id]), '[]')
    from training_enrolments join training_runs on training_runs.id = run_id where status = ${status} and not ${hasLapsed(today)})`;
  const { teachers, ...places } = only(
    await select<{ teachers: [number, string, boolean][] | null } & Record<"done" | "booked", [number, number][]>>(
      db,
      // In one row, which the driver reads several times as fast.
      sql`select json_agg(json_build_array(id, name, ${matchesSearch(search)})) as teachers, ${inRuns("completed")} as done, ${inRuns("enrolled")} as booked
          from people where ${isTeacher} and ${currentlyIn(unitId)}`,
    ),
  );
  const summaries = new Map<number, Summary>();
  for (const [id, name, found] of teachers ?? []) summaries.set(id, { id, name, found, done: [], booked: [] });
  for (const kind of ["done", "booked"] as const)
    for (const [id, entryId] of places[kind]) summaries.get(id)?.[kind].push(entryId);
  return [...summaries.values()];
}

/** Adds what a page shows of each. */
async function describe<Row extends { id: number }>(context: Context, rows: Row[], today: Day) {
  const ids = rows.map((row) => row.id);
  const shown = await levelsShown(context, ids, today);
  const found = await select<Omit<Teacher, "name">>(
    context.db,
    sql`select people.id, staff_id as "staffId", units.name as unit
        from people join memberships on person_id = people.id and until_day is null join units on units.id = unit_id
        where people.id = any(${integers(ids)})`,
  );
  const details = new Map(found.map((one) => [one.id, one]));
  return rows.flatMap((row) => {
    const levels = DEFAULT_FRAMEWORK.dimensions.map(({ id }) => [id, shown.get(row.id)?.levels[id] ?? null] as const);
    const detail = details.get(row.id);
    return detail ? { ...row, ...detail, levels: Object.fromEntries(levels) } : [];
  });
}
