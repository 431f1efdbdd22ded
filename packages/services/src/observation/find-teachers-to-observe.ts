import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { isObservable, type VisibleTeacher } from "../access/visibility";
import type { Context } from "../context";
import { searchText } from "../inputs";
import { matchesSearch, type Page, pageByName } from "../people/search";

export const teachersToObserveInput = z.object({ search: searchText });

export async function findTeachersToObserve(
  { db }: Context,
  actor: Person,
  input: z.infer<typeof teachersToObserveInput>,
): Promise<Page<VisibleTeacher>> {
  requireRole(actor, "observer");
  const teachers = await select<VisibleTeacher>(
    db,
    sql`select people.id, staff_id as "staffId", people.name, units.name as unit
        from people join memberships on person_id = people.id and until_day is null join units on units.id = unit_id
        where ${isObservable} and people.id <> ${actor.id} and ${matchesSearch(input.search)}`,
  );
  return pageByName(teachers, 1);
}
