import { randomUUID } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { authAccounts, authUsers } from "@teachline/db/schema/accounts";
import { hashPassword } from "better-auth/crypto";
import { authEmail } from "./create-auth";

/** An account without a password can only be entered through the demo. */
export async function createAccount(tx: Database, personId: number, password: string | null): Promise<void> {
  const userId = String(personId);
  await tx
    .insert(authUsers)
    .values({ id: userId, personId, name: "", email: authEmail(personId) })
    .onConflictDoNothing();
  if (password === null) return;
  await tx.insert(authAccounts).values({
    id: randomUUID(),
    userId,
    accountId: userId,
    providerId: "credential",
    password: await hashPassword(password),
  });
}
