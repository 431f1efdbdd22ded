import type { Database } from "@teachline/db/connect";
import { integers, only, prepared } from "@teachline/db/query";
import { FEED_OUTCOMES } from "@teachline/domain/feed";
import { Refusal } from "@teachline/domain/refusal";
import { type SQL, sql } from "drizzle-orm";
import type { Context } from "../context";
import { insertLogActions } from "../evidence/add-log-actions";
import { announceAccess } from "../live/announce";
import { holdActions } from "../people/held-rows";
import { enlistIdentities, fullKey, noteUnmatched } from "../people/identities";
import { insertBacklog } from "./derive-feed-evidence";
import { areSimple, type Delivery, findKnown, planDeliveries, type Sender, type Stored } from "./plan-deliveries";
import { areUnseen, insertReceipts } from "./receipts";
import { voidEvents, voidedAmong } from "./voids";

/** Commits them, and gives each delivery's refusal, or null. */
export async function storeDeliveries(context: Context, deliveries: Delivery[]): Promise<(Error | null)[]> {
  return (await writeAtOnce(context, deliveries)) ?? context.db.transaction((tx) => write(context, tx, deliveries));
}

/**
 * One statement is a transaction by itself, and one trip to the database instead of five. It takes every id for new.
 * Null if one is not, or the events need more than this, and then nothing is written.
 */
async function writeAtOnce(context: Context, deliveries: Delivery[]): Promise<(Error | null)[] | null> {
  if (!areSimple(deliveries)) return null;
  const plan = planDeliveries(deliveries, { voided: new Set(), fingerprints: new Map() });
  // A refusal here is over an id in another delivery, which might itself be refused.
  if (plan.senders.length > 1 || plan.refusals.some(Boolean)) return null;
  const [sender, ids] = [only(plan.senders), [...plan.fingerprints.keys()]];
  if (ids.length === 0) {
    await prepared(context.db, sql`with ${storeAndCount(context, sender)}`);
    return plan.refusals;
  }
  const isNew = sql`(table checked)`;
  const counted = await prepared(
    context.db,
    sql`with checked as materialized (select ${areUnseen(ids)}),
          receipts as (${insertReceipts(context, plan.receipts, isNew)}),
          ${storeAndCount(context, sender, isNew)} returning key_id`,
  );
  return counted.length > 0 ? plan.refusals : null;
}

async function write(context: Context, tx: Database, deliveries: Delivery[]): Promise<(Error | null)[]> {
  const { refusals, senders, receipts, voids, fingerprints } = planDeliveries(
    deliveries,
    await findKnown(tx, deliveries),
  );
  for (const sender of senders) {
    await hold(tx, sender);
    await rememberAliases(tx, sender.stored);
    await prepared(tx, sql`with ${storeAndCount(context, sender)}`);
  }
  if (receipts.length > 0) await prepared(tx, insertReceipts(context, receipts));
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

const forEachOutcome = (term: (outcome: string, place: number) => string): SQL =>
  sql.raw(FEED_OUTCOMES.map(term).join(", "));
const COUNTERS = forEachOutcome((name) => name);
const SUMS = forEachOutcome((name) => `${name} = feed_counts.${name} + excluded.${name}`);
/** Every action is counted as repeated in `counts`, until it has been added. */
const CORRECTIONS: Record<string, string> = { stored: "+ fresh", repeated: "- fresh" };
const AMOUNTS = forEachOutcome((name, place) => `counts[${place + 1}] ${CORRECTIONS[name] ?? ""}`);

/** What follows `with`. It does nothing unless the condition holds. */
function storeAndCount(context: Context, { keyId, stored, counts }: Sender, condition = sql`true`): SQL {
  const actions = stored.map(({ action }) => action);
  const isNotVoid = sql`event_id not in (${voidedAmong(stored.map(({ event }) => event.id))})`;
  const amounts = FEED_OUTCOMES.map((outcome) => counts[outcome] + (outcome === "repeated" ? stored.length : 0));
  return sql`added as (${insertLogActions(actions, null, sql`${condition} and ${isNotVoid}`)} returning teacher_id, day),
      noted as (${insertBacklog(sql`added`)})
    insert into feed_counts (key_id, heard_at, ${COUNTERS})
    select ${keyId}::int, ${context.now().toISOString()}::timestamptz, ${AMOUNTS}
    from (select ${integers(amounts)} as counts, count(*) as fresh from added) totals where ${condition}
    on conflict (key_id) do update set heard_at = excluded.heard_at, ${SUMS}`;
}
