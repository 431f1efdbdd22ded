import type { Database } from "@teachline/db/connect";
import { LOCKS } from "@teachline/db/locks";
import { batch, prepared } from "@teachline/db/query";
import { addDays, type Day } from "@teachline/domain/calendar";
import { uuidOf } from "@teachline/formats/feeds/feed-event";
import { type SQL, sql } from "drizzle-orm";
import type { Context } from "../context";
import { uuids } from "./voids";

const KEPT_DAYS = 30;

/** `lasting` is for a teacher's action, which may be voided at any time. */
export type Receipt = { id: string; fingerprint: string; lasting: boolean };

const hashId = (id: string): string => uuidOf(`receipt ${id}`);
const utcDay = (context: Context): Day => context.now().toISOString().slice(0, 10);

/** The fingerprint of each of these events that has come before. */
export async function findFingerprints(tx: Database, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await prepared<{ id: string; fingerprint: string }>(
    tx,
    sql`select id, fingerprint from ${batch(ids, { id: ["uuid", (id) => id], id_hash: ["uuid", hashId] })}, lateral (
          select fingerprint from log_actions where event_id = batch.id
          union all select fingerprint from feed_receipts where id_hash = batch.id_hash limit 1) found`,
  );
  return new Map(rows.map(({ id, fingerprint }) => [id, fingerprint]));
}

/** A condition that none of these events has come before or been voided. It takes the feeds' lock, and then looks. */
export function areUnseen(ids: string[]): SQL {
  return sql`not seen_under_lock(${LOCKS.feeds}, ${uuids(ids)}, ${uuids(ids.map(hashId))})`;
}

export function insertReceipts(context: Context, receipts: Receipt[], condition = sql`true`): SQL {
  const expiresOn = addDays(utcDay(context), KEPT_DAYS);
  return sql`insert into feed_receipts (id_hash, fingerprint, expires_on) select * from ${batch(receipts, {
    id_hash: ["uuid", (one) => hashId(one.id)],
    fingerprint: ["uuid", (one) => one.fingerprint],
    expires_on: ["date", (one) => (one.lasting ? null : expiresOn)],
  })} where ${condition} on conflict do nothing`;
}

export async function expireReceipts(context: Context): Promise<void> {
  await context.db.execute(sql`delete from feed_receipts where expires_on < ${utcDay(context)}`);
}
