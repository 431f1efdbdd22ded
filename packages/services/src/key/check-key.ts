import { hash } from "node:crypto";
import { apiKeys } from "@teachline/db/schema/feeds";
import type { KeyScope } from "@teachline/domain/key-scopes";
import { Refusal } from "@teachline/domain/refusal";
import { isNull } from "drizzle-orm";
import { cachedForAccess } from "../access/access-cache";
import type { Context } from "../context";

/** HTTP Basic gives both. A bearer token is the secret alone. */
export type Credentials = { key?: string; secret: string };

/** A program that has shown a key. */
export type KeyHolder = { keyId: number };

export const hashSecret = (secret: string): string => hash("sha256", secret);

// All of them at once, so that wrong keys cost the database nothing.
const standingKeys = cachedForAccess(async ({ db }) => {
  const keys = await db.select().from(apiKeys).where(isNull(apiKeys.revokedAt));
  return new Map(keys.map((key) => [key.secretHash, key]));
});

export async function checkKey(context: Context, credentials: Credentials | null, scope: KeyScope): Promise<KeyHolder> {
  const found = credentials && (await standingKeys(context)).get(hashSecret(credentials.secret));
  if (!found || (credentials.key ?? found.key) !== found.key) {
    throw new Refusal("signed-out", {
      en: "The key is missing, wrong or revoked. An administrator makes keys on the Data page, or with “teachline key create”.",
      zh: "密钥缺失、有误或已撤销。管理员可在“数据”页面或用 teachline key create 创建密钥。",
    });
  }
  if (!found.scopes.includes(scope)) {
    throw new Refusal("forbidden", {
      en: `This key does not allow that. Make one with the scope “${scope}”.`,
      zh: `此密钥无权进行该操作，请创建具有“${scope}”权限的密钥。`,
    });
  }
  return { keyId: found.id };
}
