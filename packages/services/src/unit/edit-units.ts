import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { select } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { findVisibleUnit } from "../access/visibility";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { id, nameText } from "../inputs";
import { insertUnit, type Unit } from "./insert-unit";
import { setUnitName } from "./set-unit-name";

export const createUnitInput = z.object({ parentId: id, name: nameText });
export const renameUnitInput = z.object({ unitId: id, name: nameText });
export const removeUnitInput = z.object({ unitId: id });

export async function createUnit({ db }: Context, actor: Actor, input: z.infer<typeof createUnitInput>): Promise<Unit> {
  requireRole(actor, "administrator");
  return db.transaction(async (tx) => {
    await lock(tx, "people");
    const parent = await findVisibleUnit(tx, actor, input.parentId);
    await requireFreeName(tx, parent.id, input.name, null);
    await recordAudit(tx, actor, "unit.create", { detail: input });
    return insertUnit(tx, parent, input.name);
  });
}

export async function renameUnit({ db }: Context, actor: Actor, input: z.infer<typeof renameUnitInput>): Promise<void> {
  requireRole(actor, "administrator");
  await db.transaction(async (tx) => {
    await lock(tx, "people");
    const unit = await findVisibleUnit(tx, actor, input.unitId);
    await requireFreeName(tx, unit.path.at(-2) ?? null, input.name, unit.id);
    await setUnitName(tx, unit.id, input.name);
    await recordAudit(tx, actor, "unit.rename", { detail: input });
  });
}

/** Only a unit that nothing has ever belonged to can go, since past figures stay as they were. */
export async function removeUnit({ db }: Context, actor: Actor, input: z.infer<typeof removeUnitInput>): Promise<void> {
  requireRole(actor, "administrator");
  await db.transaction(async (tx) => {
    await lock(tx, "people");
    const unit = await findVisibleUnit(tx, actor, input.unitId);
    const removed = await tx.execute(sql`
      delete from units where id = ${unit.id} and parent_id is not null
        and not exists (select from units child where child.parent_id = units.id)
        and not exists (select from memberships where unit_id = units.id)
        and not exists (select from grants where unit_id = units.id)
        and not exists (select from campaigns where unit_id = units.id)
        and not exists (select from student_forms where unit_id = units.id)
        and not exists (select from feedback_results where unit_id = units.id)`);
    if (!removed.rowCount) {
      throw new Refusal("conflict", {
        en: `“${unit.name}” cannot be removed: it has a head, campaigns, units below it, or present or past members.`,
        zh: `无法删除“${unit.name}”：它有负责人、调查、下级单位，或者现在或过去的成员。`,
      });
    }
    await recordAudit(tx, actor, "unit.remove", { detail: { name: unit.name } });
  });
}

async function requireFreeName(
  tx: Database,
  parentId: number | null,
  name: string,
  exceptId: number | null,
): Promise<void> {
  const taken = await select(
    tx,
    sql`select from units where parent_id = ${parentId} and lower(name) = lower(${name}) and id is distinct from ${exceptId}`,
  );
  if (taken.length > 0)
    throw new Refusal("conflict", {
      en: `There is already a unit called “${name}” here.`,
      zh: `此处已有名为“${name}”的单位。`,
    });
}
