import { integers, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { findUnitInDetail, isTeacher } from "../access/visibility";
import type { Context } from "../context";
import { page } from "../inputs";
import { currentlyIn } from "../people/membership";
import { pageOfIds } from "../people/page-of-ids";
import type { Page } from "../people/search";
import { byUnit } from "./inputs";

/** `all` gives every row on one page, for a download. */
export const readHoursInput = byUnit.extend({ year: z.int().min(1990).max(2199), page, all: z.boolean().optional() });

export type YearlyHours = { id: number; staffId: string; name: string; unit: string } & Record<
  "course" | "resource" | "outside" | "total",
  number
>;

/** The hours that each current teacher of a unit completed in a calendar year, in name order. */
export async function readHours(
  { db }: Context,
  actor: Actor,
  { unitId, year, ...paging }: z.infer<typeof readHoursInput>,
): Promise<Page<YearlyHours>> {
  await findUnitInDetail(db, actor, unitId);
  const sum = (condition: string) => sql.raw(`coalesce(sum(hours::numeric) filter (where ${condition}), 0)::float8`);
  const listed = sql`select id, name from people where ${isTeacher} and ${currentlyIn(unitId)} order by id`;
  return pageOfIds(db, listed, paging, (ids) =>
    select<YearlyHours>(
      db,
      sql`select people.id, staff_id as "staffId", people.name, units.name as unit, ${sum("run_id is not null")} as course,
          ${sum("run_id is null and entry_id is not null")} as resource, ${sum("entry_id is null")} as outside, ${sum("true")} as total
        from people join memberships on person_id = people.id and until_day is null join units on units.id = unit_id
          left join training_enrolments on teacher_id = people.id and extract(year from completed_on) = ${year}
        where people.id = any(${integers(ids)}) group by people.id, units.name`,
    ),
  );
}
