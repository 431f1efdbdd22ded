import { select } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { findVisibleTeacher, findVisibleUnit, teachersVisibleTo } from "../access/visibility";
import type { Context } from "../context";
import { id } from "../inputs";
import { currentlyIn } from "../people/membership";
import { compareText } from "../people/name-order";

/** With neither, an export holds everyone whom the actor may see. */
export const exportScope = z.object({ teacherId: id.optional(), unitId: id.optional() });

export type ExportedTeacher = { id: number; staffId: string; name: string };

/** In the order of their staff ids. */
export async function exportedTeachers(
  { db }: Context,
  actor: Actor,
  { teacherId, unitId }: z.infer<typeof exportScope>,
  among: SQL = teachersVisibleTo(actor),
): Promise<ExportedTeacher[]> {
  if (teacherId) return [await findVisibleTeacher(db, actor, teacherId)];
  const unit = unitId ? await findVisibleUnit(db, actor, unitId) : null;
  const teachers = await select<ExportedTeacher>(
    db,
    sql`select id, staff_id as "staffId", name from people
        where ${among} and ${unit && unit.path.length > 1 ? currentlyIn(unit.id) : sql`true`}`,
  );
  return teachers.sort((a, b) => compareText(a.staffId, b.staffId) || (a.staffId < b.staffId ? -1 : 1));
}
