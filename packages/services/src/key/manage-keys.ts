import { randomBytes } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { apiKeys } from "@teachline/db/schema/feeds";
import { KEY_SCOPES, type KeyScope } from "@teachline/domain/key-scopes";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { forgetAccess } from "../access/access-cache";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { freeText, nameText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { announceAccess } from "../live/announce";
import { hashSecret } from "./check-key";

export const createKeyInput = z.object({ name: nameText, scopes: z.array(z.enum(KEY_SCOPES)).min(1).optional() });
export const revokeKeyInput = z.object({ key: freeText(100) });

export type NewKey = { name: string; key: string; secret: string; scopes: KeyScope[] };

/** The secret is given this once. Without `scopes` the key has them all. */
export async function createKey(
  context: Context,
  actor: Actor,
  input: z.infer<typeof createKeyInput>,
): Promise<NewKey> {
  // Hex, which no shell, address or settings form treats specially.
  const made = {
    name: input.name,
    scopes: KEY_SCOPES.filter((scope) => input.scopes?.includes(scope) ?? true),
    key: `tlk_${randomBytes(8).toString("hex")}`,
    secret: `tls_${randomBytes(32).toString("hex")}`,
  };
  await changeKeys(context, actor, async (tx) => {
    const { name, key, secret, scopes } = made;
    await tx.insert(apiKeys).values({ name, key, secretHash: hashSecret(secret), scopes });
    await recordAudit(tx, actor, "key.create", { detail: { key, name, scopes } });
  });
  return made;
}

/** What the key has sent stays. Revoking twice changes nothing. */
export async function revokeKey(
  context: Context,
  actor: Actor,
  { key }: z.infer<typeof revokeKeyInput>,
): Promise<void> {
  await changeKeys(context, actor, async (tx) => {
    if ((await tx.$count(apiKeys, eq(apiKeys.key, key))) === 0) {
      throw new Refusal("not-found", {
        en: "There is no such key. Give the key as “teachline key list” shows it, not its name or secret.",
        zh: "没有这个密钥。请提供 teachline key list 所列的密钥，而不是名称或口令。",
      });
    }
    const standing = and(eq(apiKeys.key, key), isNull(apiKeys.revokedAt));
    const { rowCount } = await tx.update(apiKeys).set({ revokedAt: context.now() }).where(standing);
    if (rowCount) await recordAudit(tx, actor, "key.revoke", { detail: { key } });
  });
}

async function changeKeys(context: Context, actor: Actor, change: (tx: Database) => Promise<void>): Promise<void> {
  requireRole(actor, "administrator");
  // Anyone can enter the demo as its administrator, and a key would let real people's events in among the simulated.
  if (actor.kind === "person" && (await readSettings(context)).simulated) {
    throw new Refusal("conflict", {
      en: "The demo is open to anyone, so only the command “teachline key” can change its keys.",
      zh: "演示环境对所有人开放，因此只能用 teachline key 命令更改密钥。",
    });
  }
  await context.db.transaction(async (tx) => {
    await change(tx);
    await announceAccess(tx, null);
  });
  forgetAccess(context);
}
