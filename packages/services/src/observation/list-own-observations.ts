import { select } from "@teachline/db/query";
import { records } from "@teachline/db/schema/evidence";
import type { Day } from "@teachline/domain/calendar";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import type { Context } from "../context";
import { page } from "../inputs";
import { PAGE_SIZE, type Page } from "../people/search";

export const ownObservationsInput = z.object({ page });

export type OwnObservation = {
  id: string;
  teacher: { id: number; name: string; staffId: string };
  day: Day;
  answers: Record<string, number>;
  note: string;
  withdrawn: boolean;
};

/** The sheets that this observer saved, newest first. */
export async function listOwnObservations(
  { db }: Context,
  actor: Person,
  input: z.infer<typeof ownObservationsInput>,
): Promise<Page<OwnObservation>> {
  requireRole(actor, "observer");
  const own = sql`author_id = ${actor.id} and records.source = 'observation'`;
  const rows = await select<OwnObservation>(
    db,
    sql`select records.id, json_build_object('id', people.id, 'name', name, 'staffId', staff_id) as teacher,
          day, note, voided_at is not null as withdrawn, answers
        from records join people on people.id = teacher_id where ${own}
        order by records.created_at desc, day desc, records.id limit ${PAGE_SIZE} offset ${(input.page - 1) * PAGE_SIZE}`,
  );
  return { rows, total: await db.$count(records, own), page: input.page, pageSize: PAGE_SIZE };
}
