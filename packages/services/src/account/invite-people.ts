import { lock } from "@teachline/db/locks";
import { integers } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { id } from "../inputs";
import { type Addresses, isLoopback, publicOrigin } from "../installation/public-origin";
import { loadPeople } from "../people/load-people";
import { currentlyIn } from "../people/membership";
import { byName } from "../people/name-order";
import { newToken, storeTokens } from "./invitation-tokens";

export const invitePeopleInput = z.union([
  /** These people, replacing any link that they have. */
  z.object({ personIds: z.array(id).min(1).max(1000) }),
  /** Everyone in the unit without an account; those who hold a working link only when `again` is set. */
  z.object({ unitId: id, again: z.boolean().default(false) }),
]);

export type Invitations = {
  links: { personId: number; staffId: string; name: string; email: string | null; link: string }[];
  expiresAt: string;
  /** The links open only on the server's own machine: no public address is set. */
  loopback: boolean;
};

/** The links are shown this once: only their hashes are kept. */
export async function invitePeople(
  context: Context,
  actor: Actor,
  input: z.infer<typeof invitePeopleInput>,
  addresses: Addresses,
): Promise<Invitations> {
  requireRole(actor, "administrator");
  const origin = await publicOrigin(context, addresses);
  return context.db.transaction(async (tx) => {
    await lock(tx, "people");
    const chosen = await loadPeople(
      tx,
      "unitId" in input ? currentlyIn(input.unitId) : sql`id = any(${integers(input.personIds)})`,
    );
    const replace = !("unitId" in input) || input.again;
    const issued = chosen
      .filter(({ account, unitId }) => unitId !== null && (account === "none" || (account === "invited" && replace)))
      .sort(byName)
      .map(({ id: personId, staffId, name, email }) => ({ personId, staffId, name, email, token: newToken() }));
    if (issued.length === 0) {
      throw new Refusal("conflict", {
        en: "There is nobody to invite: these people have an account or a working link, or have left.",
        zh: "没有可邀请的人：这些人员已有账号或有效链接，或者已经离职。",
      });
    }
    const expiresAt = await storeTokens(tx, issued);
    await recordAudit(tx, actor, "invitation.create", { detail: { personIds: issued.map((one) => one.personId) } });
    const links = issued.map(({ token, ...person }) => ({ ...person, link: `${origin}/invite?token=${token}` }));
    return {
      links,
      expiresAt: expiresAt.toISOString(),
      loopback: isLoopback(origin),
    };
  });
}
