import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { only } from "@teachline/db/query";
import { evidence } from "@teachline/db/schema/evidence";
import { grants, people } from "@teachline/db/schema/people";
import { Refusal } from "@teachline/domain/refusal";
import { ROLES } from "@teachline/domain/roles";
import { and, eq, ne, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { findVisibleUnit } from "../access/visibility";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { refuseRealPeople } from "../demo/refuse-real-people";
import { emailAddress, id, nameText, staffIdText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { announceAccess } from "../live/announce";
import { grantRoles } from "./grant-roles";
import { findPerson, loadPeople } from "./load-people";
import { joiningDay } from "./membership";
import { placePeople } from "./place-people";

const details = z.object({
  name: nameText,
  email: emailAddress.nullable(),
  /** Heads are named by the units that they follow. */
  roles: z.array(z.enum(ROLES).exclude(["head"])).max(3),
  headOf: z.array(id).max(100),
});
type Details = z.infer<typeof details>;

export const addPersonInput = details.extend({ staffId: staffIdText, unitId: id });
export const updatePersonInput = details.extend({ personId: id });

export async function addPerson(
  context: Context,
  actor: Actor,
  input: z.infer<typeof addPersonInput>,
): Promise<{ id: number }> {
  requireRole(actor, "administrator");
  return context.db.transaction(async (tx) => {
    await lock(tx, "people");
    const settings = await readSettings(context, tx);
    refuseRealPeople(settings);
    const unit = await findVisibleUnit(tx, actor, input.unitId);
    const [holder] = await loadPeople(tx, sql`lower(staff_id) = lower(${input.staffId})`);
    if (holder) {
      throw new Refusal("conflict", {
        en: `${holder.name} already has the staff id ${holder.staffId}.`,
        zh: `工号 ${holder.staffId} 已属于${holder.name}。`,
      });
    }
    const person = only(
      await tx
        .insert(people)
        .values({ staffId: input.staffId, name: input.name, joinedOn: joiningDay(settings.today) })
        .returning({ id: people.id }),
    );
    await placePeople(tx, [{ personId: person.id, unitId: unit.id, day: null }]);
    await saveDetails(context, tx, actor, person.id, input);
    return person;
  });
}

export async function updatePerson(
  context: Context,
  actor: Actor,
  input: z.infer<typeof updatePersonInput>,
): Promise<void> {
  requireRole(actor, "administrator");
  // This is also what guarantees that an administrator always remains.
  if (input.personId === actor.id && !input.roles.includes("administrator")) {
    throw new Refusal("conflict", {
      en: "Only another administrator can take away your own administrator role.",
      zh: "您的管理员角色只能由另一位管理员取消。",
    });
  }
  await context.db.transaction(async (tx) => {
    await lock(tx, "people");
    const person = await findPerson(tx, input.personId);
    const stopsTeaching = !input.roles.includes("teacher") && person.grants.some((grant) => grant.role === "teacher");
    if (
      stopsTeaching &&
      (await tx.$count(evidence, and(eq(evidence.teacherId, person.id), ne(evidence.source, "log"))))
    ) {
      throw new Refusal("conflict", {
        en: `${person.name} has ratings, and keeps the teacher role so that they can see them.`,
        zh: `${person.name}已有评分记录，须保留教师角色才能查看这些记录。`,
      });
    }
    await saveDetails(context, tx, actor, person.id, input);
  });
}

async function saveDetails(
  context: Context,
  tx: Database,
  actor: Actor,
  personId: number,
  input: Details,
): Promise<void> {
  const { name, email, roles, headOf } = input;
  const [holder] = await loadPeople(tx, sql`email = ${email} and id <> ${personId}`);
  if (holder)
    throw new Refusal("conflict", {
      en: `${holder.name} already has the email ${email}.`,
      zh: `邮箱 ${email} 已属于${holder.name}。`,
    });
  for (const unitId of headOf) await findVisibleUnit(tx, actor, unitId);
  const { rootUnitId } = await readSettings(context, tx);
  await tx.update(people).set({ name, email }).where(eq(people.id, personId));
  await tx.delete(grants).where(eq(grants.personId, personId));
  await grantRoles(tx, [
    ...roles.map((role) => ({ personId, role, unitId: rootUnitId })),
    ...headOf.map((unitId) => ({ personId, role: "head" as const, unitId })),
  ]);
  await recordAudit(tx, actor, "person.save", { subjectId: personId, detail: { roles, headOf } });
  await announceAccess(tx, personId);
}
