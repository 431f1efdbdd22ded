import { select } from "@teachline/db/query";
import { addDays, type Day } from "@teachline/domain/calendar";
import type { Role } from "@teachline/domain/roles";
import { importCollege } from "@teachline/services/import/import-college";
import { readSettings } from "@teachline/services/installation/read-settings";
import { simulateCollege } from "@teachline/simulation/simulate-college";
import { sql } from "drizzle-orm";
import { type Installation, teachline } from "./installation";

export type College = { today: Day; rootUnitId: number; holders(role: Role): Promise<number[]> };

const ADMINISTRATOR = {
  staffId: "A1",
  name: "Simulated Administrator",
  department: "",
  roles: ["administrator" as const],
  attributes: {},
};

/** Stores some years of a simulated college's ratings. Nothing is scored yet. */
export async function storeCollege({ context }: Installation, teachers: number, years = 2): Promise<College> {
  const { today, rootUnitId } = await readSettings(context);
  const college = simulateCollege({ seed: 7101, teachers, from: addDays(today, -365 * years), to: addDays(today, -1) });
  await importCollege(context, { ...college, people: [...college.people, ADMINISTRATOR] });
  const holders = async (role: Role): Promise<number[]> =>
    (
      await select<{ id: number }>(context.db, sql`select person_id as id from grants where role = ${role} order by 1`)
    ).map((row) => row.id);
  return { today, rootUnitId, holders };
}

/** Scores everything, and does the database's housekeeping now, so that it does not fall into a measurement. */
export async function settle({ dataDir, context }: Installation): Promise<void> {
  await teachline(dataDir, "rebuild");
  await context.db.execute(sql`vacuum analyze`);
  await context.db.execute(sql`checkpoint`);
}
