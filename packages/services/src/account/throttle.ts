import { createHmac, hash } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import ipaddr from "ipaddr.js";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";

const MINUTE_S = 60;
const HOUR_S = 3600;

/** So many tries within so many seconds of the first. */
export const LIMITS = {
  /** Wrong passwords for one account from one address. */
  guesser: { points: 10, duration: 10 * MINUTE_S },
  /** For one account from anywhere: more than the 70 that one address can fit into an hour. */
  account: { points: 100, duration: HOUR_S },
  /** From one address for any accounts. A mistake is forgiven when its maker gets in. */
  address: { points: 300, duration: 10 * MINUTE_S },
  /** For one account from an address that has used up its tries, so that nobody is shut out by others' mistakes. */
  spare: { points: 3, duration: HOUR_S },
  /** From the browsers in which the password has been right before. The limits above leave them alone. */
  browser: { points: 10, duration: 10 * MINUTE_S },
  /** From someone signed in, who is asked for it again. */
  confirmation: { points: 10, duration: 10 * MINUTE_S },
  code: { points: 5, duration: 10 * MINUTE_S },
  /** Three codes in a million are good at any time, so a year of guessing succeeds about twice in a hundred. */
  codeDaily: { points: 20, duration: 24 * HOUR_S },
  resetRequest: { points: 100, duration: HOUR_S },
  resetMail: { points: 3, duration: HOUR_S },
} as const;

export type Limit = keyof typeof LIMITS;
/** A counter with a `spare` refuses only once that is spent too. */
export type Counter = { limit: Limit; key: string; spare?: Counter };

/** Needs no secret, so that a command on any machine can lift an account's limits. */
export const accountKey = (personId: number): string => hash("sha256", `account ${personId}`, "base64url");

/** For text from a request. Without the secret, a list of likely addresses or names would undo the hash. */
export const privateKey = (secret: string, text: string): string =>
  createHmac("sha256", secret).update(`throttle ${text}`).digest("base64url");

/** One IPv6 subscriber has a whole /64. */
export function addressKey(secret: string, address: string): string {
  const parsed = ipaddr.isValid(address) ? ipaddr.process(address) : null;
  return privateKey(secret, `address ${parsed?.toByteArray().slice(0, 8).join() ?? address}`);
}

/** The library asks the pool itself, so `db` must not be a transaction. */
function limiter(db: Database, limit: Limit): RateLimiterPostgres {
  return new RateLimiterPostgres({
    ...LIMITS[limit],
    keyPrefix: limit,
    storeClient: (db as Database & { $client: unknown }).$client,
    storeType: "pool",
    tableName: "throttles",
    tableCreated: true,
    clearExpiredByTimeout: false,
  });
}

/** Null while it has tries left. */
export async function readSpent(db: Database, { limit, key }: Counter): Promise<RateLimiterRes | null> {
  const state = await limiter(db, limit).get(key);
  return state?.remainingPoints === 0 ? state : null;
}

/** Only reads, so that a refused flood costs little. */
export async function refuseIfSpent(db: Database, counters: Counter[]): Promise<void> {
  for (const counter of counters) {
    const state = await readSpent(db, counter);
    if (state && (!counter.spare || (await readSpent(db, counter.spare)))) throw tooMany(state);
  }
}

/** Counts a try before it is made, so that tries made at once cannot outrun the count. Returns each counter's total. */
export async function spend(db: Database, counters: Counter[]): Promise<number[]> {
  const totals: number[] = [];
  for (const counter of counters) {
    const { state, allowed } = await count(db, counter);
    if (!allowed && !(counter.spare && (await count(db, counter.spare)).allowed)) throw tooMany(state);
    totals.push(state.consumedPoints);
  }
  return totals;
}

async function count(db: Database, { limit, key }: Counter): Promise<{ state: RateLimiterRes; allowed: boolean }> {
  try {
    return { state: await limiter(db, limit).consume(key), allowed: true };
  } catch (error) {
    if (error instanceof RateLimiterRes) return { state: error, allowed: false };
    throw error;
  }
}

/** Takes up to `points` from the first counter, and from the others what the first had: two refunds may be of the same tries. */
export async function refund(db: Database, counters: Counter[], points: number): Promise<void> {
  let fromFirst: number | undefined;
  for (const { limit, key, spare } of counters) {
    // The library's `reward` would go below zero.
    const [row] = await select<{ taken: number }>(
      db,
      sql`with owed as (select key, least(points, ${fromFirst ?? points}) as taken from throttles
                        where key = ${limiter(db, limit).getKey(key)} for update)
          update throttles set points = points - taken from owed where throttles.key = owed.key returning taken`,
    );
    fromFirst ??= row?.taken ?? 0;
    if (spare) await limiter(db, spare.limit).delete(spare.key);
  }
}

/** Forgets what has been counted against an account under these limits. */
export async function lift(tx: Database, personId: number, limits: Limit[]): Promise<void> {
  await tx.execute(
    sql`delete from throttles where split_part(key, ':', 2) = ${accountKey(personId)} and split_part(key, ':', 1) in ${limits}`,
  );
}

function tooMany({ msBeforeNext }: RateLimiterRes): Refusal {
  const minutes = Math.max(1, Math.ceil(msBeforeNext / 60_000));
  const hours = Math.ceil(minutes / 60);
  const wait =
    minutes > 90
      ? { en: `${hours} hours`, zh: `${hours} 小时` }
      : { en: minutes === 1 ? "a minute" : `${minutes} minutes`, zh: `${minutes} 分钟` };
  return new Refusal("throttled", {
    en: `Too many attempts. Try again in ${wait.en}.`,
    zh: `尝试次数过多，请 ${wait.zh}后再试。`,
  });
}
