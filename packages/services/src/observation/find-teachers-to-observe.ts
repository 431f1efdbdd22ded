import { integers, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { isObservable, type VisibleTeacher } from "../access/visibility";
import type { Context } from "../context";
import { searchText } from "../inputs";
import { pageOfIds } from "../people/page-of-ids";
import { matchesSearch, type Page } from "../people/search";

export const teachersToObserveInput = z.object({ search: searchText });

export async function findTeachersToObserve(
  { db }: Context,
  actor: Person,
  input: z.infer<typeof teachersToObserveInput>,
): Promise<Page<VisibleTeacher>> {
  requireRole(actor, "observer");
  const listed = sql`select id, name from people where ${isObservable} and id <> ${actor.id} and ${matchesSearch(input.search)} order by id`;
  return pageOfIds(db, listed, { page: 1 }, (ids) =>
    select<VisibleTeacher>(
      db,
      sql`select people.id, staff_id as "staffId", people.name, units.name as unit
          from people join memberships on person_id = people.id and until_day is null join units on units.id = unit_id
          where people.id = any(${integers(ids)})`,
    ),
  );
}
