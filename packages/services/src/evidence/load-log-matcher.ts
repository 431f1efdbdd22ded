import type { Database } from "@teachline/db/connect";
import { LOCKS } from "@teachline/db/locks";
import { only, prepared, select } from "@teachline/db/query";
import { createLogMatcher } from "@teachline/domain/log-rules";
import { sql } from "drizzle-orm";
import { type Context, oncePerDatabase } from "../context";
import { loadModel } from "../model/load-model";
import type { LogMatcher } from "./derive-log-evidence";

const matchersOf = oncePerDatabase(() => new Map<number, LogMatcher>());

/**
 * The log rules in use, for the rest of this transaction, worked out once for each distinct action. `modelId` is the
 * version that the caller last read. The transaction is marked with the version by a lock that nobody waits for.
 */
export async function loadLogMatcher(context: Context, tx: Database, modelId: number): Promise<LogMatcher> {
  await prepared(tx, sql`select pg_advisory_xact_lock_shared(${LOCKS.logRules}, ${modelId})`);
  // Read after marking: a change of rules that this does not see will see the mark.
  const inUse = only(await prepared<{ id: number }>(tx, sql`select model_id as id from settings`));
  if (inUse.id !== modelId) return loadLogMatcher(context, tx, inUse.id);
  const matchers = matchersOf(context);
  const match = matchers.get(modelId) ?? createLogMatcher((await loadModel(context, modelId, tx)).model.logRules);
  matchers.set(modelId, match);
  const known = new Map<string, string[]>();
  return (action) => {
    const keywords = known.get(action) ?? match(action);
    known.set(action, keywords);
    return keywords;
  };
}

/** Whether some open transaction may yet store log evidence by the rules of another version. */
export async function otherRulesAreHeld(db: Database, modelId: number): Promise<boolean> {
  const held = await select(
    db,
    sql`select from pg_locks
        where locktype = 'advisory' and classid = ${LOCKS.logRules} and objid <> ${modelId} and objsubid = 2
          and database = (select oid from pg_database where datname = current_database()) limit 1`,
  );
  return held.length > 0;
}
