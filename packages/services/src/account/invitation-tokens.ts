import { hash, randomBytes } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { batch } from "@teachline/db/query";
import { invitations } from "@teachline/db/schema/accounts";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "../context";

export const INVITATION_DAYS = 14;

export const tokenText = z.string().max(200);

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** A null person stands for the first administrator. Earlier links of the same people stop working. */
export async function storeTokens(
  context: Context,
  tx: Database,
  issued: { personId: number | null; token: string }[],
): Promise<Date> {
  const expiresAt = new Date(context.now().getTime() + INVITATION_DAYS * 86_400_000);
  const rows = batch(issued, {
    token_hash: ["text", (one) => hash("sha256", one.token)],
    person_id: ["int", (one) => one.personId],
  });
  await tx.execute(
    sql`delete from invitations using ${rows} where coalesce(invitations.person_id, 0) = coalesce(batch.person_id, 0)`,
  );
  await tx.execute(
    sql`insert into invitations (token_hash, person_id, expires_at) select *, ${expiresAt.toISOString()} from ${rows}`,
  );
  return expiresAt;
}

/** A condition on a row of `invitations`. */
export function opensWith(context: Context, token: string): SQL | undefined {
  return and(eq(invitations.tokenHash, hash("sha256", token)), gt(invitations.expiresAt, context.now()));
}

export function deadLink(): Refusal {
  return new Refusal("not-found", {
    en: "This link has been used, has expired or has been replaced by a newer one.",
    zh: "此链接已被使用、已过期或已被新链接取代。",
  });
}
