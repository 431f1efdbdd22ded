import { apiKeys, feedCounts } from "@teachline/db/schema/feeds";
import { FEED_OUTCOMES, type FeedCounts } from "@teachline/domain/feed";
import type { KeyScope } from "@teachline/domain/key-scopes";
import { eq, isNotNull } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";

export type ListedKey = {
  name: string;
  key: string;
  scopes: KeyScope[];
  createdAt: string;
  revokedAt: string | null;
  heardAt: string | null;
  counts: FeedCounts;
};

/** Those in use first, and then the oldest first. */
export async function listKeys({ db }: Context, actor: Actor): Promise<ListedKey[]> {
  requireRole(actor, "administrator");
  const rows = await db
    .select({ key: apiKeys, heard: feedCounts })
    .from(apiKeys)
    .leftJoin(feedCounts, eq(feedCounts.keyId, apiKeys.id))
    .orderBy(isNotNull(apiKeys.revokedAt), apiKeys.id);
  return rows.map(({ key: { name, key, scopes, createdAt, revokedAt }, heard }) => ({
    name,
    key,
    scopes: scopes as KeyScope[],
    createdAt: createdAt.toISOString(),
    revokedAt: revokedAt?.toISOString() ?? null,
    heardAt: heard?.heardAt.toISOString() ?? null,
    counts: Object.fromEntries(FEED_OUTCOMES.map((outcome) => [outcome, heard?.[outcome] ?? 0])) as FeedCounts,
  }));
}
