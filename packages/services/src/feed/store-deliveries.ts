import type { Database } from "@teachline/db/connect";
import { prepared } from "@teachline/db/query";
import { FEED_OUTCOMES } from "@teachline/domain/feed";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { insertLogActions } from "../evidence/add-log-actions";
import { announceAccess } from "../live/announce";
import { holdActions } from "../people/held-rows";
import { enlistIdentities, fullKey, noteUnmatched } from "../people/identities";
import { insertBacklog } from "./derive-feed-evidence";
import { arePlain, type Delivery, planDeliveries, type Sender, type Stored } from "./plan-deliveries";
import { saveReceipts } from "./receipts";
import { voidEvents, voidedAmong } from "./voids";

/** Commits them, and gives each delivery's refusal, or null. */
export function storeDeliveries(context: Context, deliveries: Delivery[]): Promise<(Error | null)[]> {
  // One statement is a transaction by itself, and one trip to the database instead of three.
  const isOneStatement = arePlain(deliveries) && deliveries.every(({ keyId }) => keyId === deliveries[0]?.keyId);
  return isOneStatement
    ? write(context, context.db, deliveries)
    : context.db.transaction((tx) => write(context, tx, deliveries));
}

async function write(context: Context, tx: Database, deliveries: Delivery[]): Promise<(Error | null)[]> {
  const { refusals, senders, receipts, voids, fingerprints } = await planDeliveries(tx, deliveries);
  for (const sender of senders) {
    await hold(tx, sender);
    await rememberAliases(tx, sender.stored);
    await storeAndCount(context, tx, sender);
  }
  await saveReceipts(context, tx, receipts);
  await voidEvents(tx, voids, fingerprints);
  return refusals;
}

async function hold(tx: Database, { waiting, counts }: Sender): Promise<void> {
  if (waiting.length === 0) return;
  const { held, repeated, dismissed, overflow } = await holdActions(
    tx,
    waiting.map(({ action }) => action),
    null,
  );
  if (overflow > 0) {
    throw new Refusal("unavailable", {
      en: "Too much is waiting for people who are not matched. Match them on the Data page, or mark them as not teachers, and send this again.",
      zh: "未匹配人员的待处理记录过多。请在“数据”页面完成匹配或标记为非教师，然后重新发送。",
    });
  }
  if (held > 0) {
    await noteUnmatched(
      tx,
      waiting.map(({ action, label }) => ({ identity: action.identity, label, rows: 1, importId: null })),
    );
  }
  counts.waiting += held;
  counts.repeated += repeated;
  counts.unused += dismissed;
}

/** Canvas names a teacher's staff id when they make an assignment, but not when they grade it. */
async function rememberAliases(tx: Database, stored: Stored[]): Promise<void> {
  const aliases = new Map(
    stored.flatMap(({ alias, action }) => (alias ? [[fullKey(alias), { identity: alias, action }]] : [])),
  );
  if (aliases.size === 0) return;
  let remembered = false;
  for (const [key, { id }] of await enlistIdentities(tx, [...aliases.values()])) {
    const { rowCount } = await tx.execute(
      sql`update identities set state = 'matched', person_id = ${aliases.get(key)?.action.teacherId}, decided_at = now()
          where id = ${id} and state = 'waiting'`,
    );
    remembered ||= Boolean(rowCount);
  }
  if (remembered) await announceAccess(tx, null);
}

const COUNTERS = sql.raw(FEED_OUTCOMES.join(", "));
const SUMS = sql.raw(FEED_OUTCOMES.map((name) => `${name} = feed_counts.${name} + excluded.${name}`).join(", "));

async function storeAndCount(context: Context, tx: Database, { keyId, stored, counts }: Sender): Promise<void> {
  const amounts = FEED_OUTCOMES.map((outcome) => {
    if (outcome === "stored") return sql`count(*)`;
    return outcome === "repeated"
      ? sql`${counts.repeated + stored.length}::int - count(*)`
      : sql`${counts[outcome]}::int`;
  });
  const isNotVoid = sql`event_id not in (${voidedAmong(stored.map(({ event }) => event.id))})`;
  const insert = insertLogActions(
    stored.map(({ action }) => action),
    null,
    isNotVoid,
  );
  await prepared(
    tx,
    sql`with added as (${insert} returning teacher_id, day),
          noted as (${insertBacklog(sql`added`)})
        insert into feed_counts (key_id, heard_at, ${COUNTERS})
        select ${keyId}::int, ${context.now().toISOString()}::timestamptz, ${sql.join(amounts, sql`, `)} from added
        on conflict (key_id) do update set heard_at = excluded.heard_at, ${SUMS}`,
  );
}
