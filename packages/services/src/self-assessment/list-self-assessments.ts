import { records } from "@teachline/db/schema/evidence";
import type { Day } from "@teachline/domain/calendar";
import { and, desc, eq, isNull } from "drizzle-orm";
import { type Person, requireRole } from "../access/actor";
import type { Context } from "../context";

export type OwnSelfAssessment = { id: string; day: Day; shared: boolean };

export async function listSelfAssessments({ db }: Context, actor: Person): Promise<OwnSelfAssessment[]> {
  requireRole(actor, "teacher");
  return db
    .select({ id: records.id, day: records.day, shared: records.shared })
    .from(records)
    .where(and(eq(records.teacherId, actor.id), eq(records.source, "self"), isNull(records.voidedAt)))
    .orderBy(desc(records.day));
}
