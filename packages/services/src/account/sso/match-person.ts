import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { authUsers, invitations } from "@teachline/db/schema/accounts";
import { people } from "@teachline/db/schema/people";
import { ssoLinks } from "@teachline/db/schema/sso";
import type { SsoProtocol } from "@teachline/domain/sso";
import { and, eq, sql } from "drizzle-orm";
import { loadPerson } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { createAccount } from "../create-account";
import { needsSetUp } from "../set-up-administrator";
import { SsoFailure, type Vouched } from "./provider";
import type { Match } from "./settings";

type Source = { protocol: SsoProtocol; match: Match };
type Found = { id: number; refusal?: "closed" | "taken"; newLink: Vouched["link"]; hasAccount: boolean };

/** The id of the person on the roster whom a provider vouches for, who has an account from now on. Nobody is added. */
export async function matchPerson({ db }: Context, { protocol, match }: Source, vouched: Vouched): Promise<number> {
  // The first account ends the set-up link, and would leave the installation without an administrator.
  if (await needsSetUp(db)) throw new SsoFailure("not-set-up");
  // Without one snapshot, a link made between two reads by the same person's other tab would pass for a stranger's.
  let found = await db.transaction((tx) => find(tx, match, vouched), { isolationLevel: "repeatable read" });
  // Only a first sign-in waits for the lock, which a roster import can hold for a while.
  if (!found.refusal && (found.newLink || !found.hasAccount)) {
    found = await db.transaction(async (tx) => {
      await lock(tx, "people");
      const current = await find(tx, match, vouched);
      if (!current.refusal) await enrol(tx, protocol, current);
      return current;
    });
  }
  if (!found.refusal) return found.id;
  const detail = { protocol, problem: found.refusal };
  await recordAudit(db, { id: null }, "sso.refuse", { subjectId: found.id, detail });
  throw new SsoFailure(found.refusal);
}

async function find(db: Database, { column }: Match, { link, value }: Vouched): Promise<Found> {
  const links = (condition: ReturnType<typeof eq>) =>
    link
      ? db
          .select()
          .from(ssoLinks)
          .where(and(eq(ssoLinks.issuer, link.issuer), condition))
      : [];
  const [linked] = await links(eq(ssoLinks.subject, link?.subject ?? ""));
  const id = linked?.personId ?? (await findOnRoster(db, column, value));
  const taken = !linked && (await links(eq(ssoLinks.personId, id))).length > 0;
  const closed = !(await loadPerson(db, id));
  return {
    id,
    refusal: taken ? "taken" : closed ? "closed" : undefined,
    newLink: linked ? null : link,
    hasAccount: (await db.$count(authUsers, eq(authUsers.personId, id))) > 0,
  };
}

async function findOnRoster(db: Database, column: Match["column"], value: Vouched["value"]): Promise<number> {
  if (value instanceof SsoFailure) throw value;
  const stored = column === "email" ? people.email : people.staffId;
  // The index answers the first test. The second folds only A to Z, as Unicode also folds the Kelvin sign into k.
  const [person] = await db
    .select({ id: people.id })
    .from(people)
    .where(sql`lower(${stored}) = lower(${value}) and lower(${stored} collate "C") = lower(${value} collate "C")`);
  if (!person) throw new SsoFailure("unknown");
  return person.id;
}

async function enrol(tx: Database, protocol: SsoProtocol, { id, newLink, hasAccount }: Found): Promise<void> {
  const about = { subjectId: id, detail: { protocol } };
  if (!hasAccount) {
    await tx.delete(invitations).where(eq(invitations.personId, id));
    await createAccount(tx, id, null);
    await recordAudit(tx, { id }, "account.create", about);
  }
  if (newLink) {
    await tx.insert(ssoLinks).values({ ...newLink, personId: id });
    await recordAudit(tx, { id }, "sso.link", about);
  }
}
