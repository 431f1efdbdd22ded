import { lock } from "@teachline/db/locks";
import { moderators } from "@teachline/db/schema/feedback";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { findVisibleUnit } from "../access/visibility";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { id } from "../inputs";
import { announceRooms } from "../live/announce";
import { findPerson } from "../people/load-people";
import { remind } from "../reminder/remind";

export const moderatorInput = z.object({ personId: id, unitId: id });
type ModeratorInput = z.infer<typeof moderatorInput>;

export async function appointModerator({ db }: Context, actor: Actor, input: ModeratorInput): Promise<void> {
  requireRole(actor, "administrator");
  await db.transaction(async (tx) => {
    await lock(tx, "people");
    const person = await findPerson(tx, input.personId);
    const unit = await findVisibleUnit(tx, actor, input.unitId);
    if (person.unitId === null) {
      throw new Refusal("conflict", {
        en: `${person.name} has left, and so cannot moderate.`,
        zh: `${person.name}已离职，不能担任审核人。`,
      });
    }
    const added = await tx.insert(moderators).values(input).onConflictDoNothing().returning();
    if (added.length === 0) return;
    await recordAudit(tx, actor, "moderator.appoint", { subjectId: person.id, detail: { unitId: unit.id } });
    if (person.id === actor.id) return;
    const text = {
      en: `You now moderate students’ comments in “${unit.name}”.`,
      zh: `您已被指定为“${unit.name}”的学生评语审核人。`,
    };
    await remind(tx, [{ personId: person.id, text, path: "/moderation", mail: true }]);
  });
}

export async function dismissModerator({ db }: Context, actor: Actor, input: ModeratorInput): Promise<void> {
  requireRole(actor, "administrator");
  const { personId, unitId } = input;
  await db.transaction(async (tx) => {
    const held = and(eq(moderators.personId, personId), eq(moderators.unitId, unitId));
    if ((await tx.delete(moderators).where(held).returning()).length === 0) return;
    await recordAudit(tx, actor, "moderator.dismiss", { subjectId: personId, detail: { unitId } });
    await announceRooms(tx, [`person:${personId}`]);
  });
}
