import { randomUUID } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { authAccounts, authUsers } from "@teachline/db/schema/accounts";
import { authEmail } from "./create-auth";

/** Hashing is slow, so it is done before the transaction. Without a password, only the demo can enter the account. */
export async function createAccount(tx: Database, personId: number, passwordHash: string | null): Promise<void> {
  const userId = String(personId);
  await tx
    .insert(authUsers)
    .values({ id: userId, personId, name: "", email: authEmail(personId) })
    .onConflictDoNothing();
  if (passwordHash === null) return;
  await tx.insert(authAccounts).values({
    id: randomUUID(),
    userId,
    accountId: userId,
    providerId: "credential",
    password: passwordHash,
  });
}
