import { lock } from "@teachline/db/locks";
import { only, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { findVisibleUnit } from "../access/visibility";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { day, id } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { announceAccess } from "../live/announce";
import { findPerson } from "./load-people";
import { placePeople } from "./place-people";

export const movePersonInput = z.object({
  personId: id,
  /** Null when the person leaves the institution. */
  unitId: id.nullable(),
  /** The first day in the new unit. Null corrects a mistake: the present membership was in this unit all along. */
  day: day.nullable(),
});

export async function movePerson(
  context: Context,
  actor: Actor,
  input: z.infer<typeof movePersonInput>,
): Promise<void> {
  requireRole(actor, "administrator");
  if (input.personId === actor.id && input.unitId === null) {
    throw new Refusal("conflict", {
      en: "Only another administrator can record that you have left.",
      zh: "您的离职只能由另一位管理员登记。",
    });
  }
  await context.db.transaction(async (tx) => {
    await lock(tx, "people");
    const person = await findPerson(tx, input.personId);
    if (input.unitId === person.unitId) return;
    if (input.unitId !== null) await findVisibleUnit(tx, actor, input.unitId);
    if (input.day === null && (input.unitId === null || person.unitId === null)) {
      throw new Refusal("invalid", { en: "Leaving or returning needs a date.", zh: "离职或返岗须填写日期。" });
    }
    const { today } = await readSettings(context, tx);
    const { lastChange } = only(
      await select<{ lastChange: Day | null }>(
        tx,
        sql`select max(greatest(from_day, until_day)) as "lastChange" from memberships where person_id = ${person.id}`,
      ),
    );
    if (input.day && input.day > today) {
      throw new Refusal("invalid", {
        en: "Record a move on or after the day that it happens.",
        zh: "请在调动当天或之后登记。",
      });
    }
    if (input.day && lastChange && input.day < lastChange) {
      throw new Refusal("invalid", {
        en: `The date cannot be before their last move, on ${lastChange}.`,
        zh: `日期不能早于上一次调动（${lastChange}）。`,
      });
    }
    await placePeople(tx, [input]);
    await recordAudit(tx, actor, "person.move", {
      subjectId: person.id,
      detail: { unitId: input.unitId, day: input.day },
    });
    await announceAccess(tx, null);
  });
}
