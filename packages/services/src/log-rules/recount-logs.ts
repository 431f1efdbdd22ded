import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { chunks, integers, select } from "@teachline/db/query";
import { logRecounts } from "@teachline/db/schema/quality";
import { desc, eq, lt, sql } from "drizzle-orm";
import type { Context } from "../context";
import { deriveLogEvidence } from "../evidence/derive-log-evidence";
import { loadLogMatcher, otherRulesAreHeld } from "../evidence/load-log-matcher";
import { lockLogDays, type TeacherDay } from "../evidence/lock-log-days";
import { readSettings } from "../installation/read-settings";
import { enqueue } from "../scoring/enqueue";

/** Few, as a feed's evidence for these people waits until the step commits. */
const PEOPLE_PER_STEP = 4;
const PAUSE_MS = 50;

/** Asks for all log evidence to be derived again. It only inserts, so it never waits for a recount under way. */
export async function requestRecount(tx: Database): Promise<void> {
  await tx.insert(logRecounts).values({});
}

/**
 * Brings the next few people's log evidence in line with the rules in use, and queues them for scoring. Its place is
 * stored in the same transaction, so any process can take the next step, also after a crash.
 */
export async function recountSome(context: Context): Promise<"stepped" | "waiting" | "done"> {
  if ((await context.db.$count(logRecounts)) === 0) return "done";
  return context.db.transaction(async (tx) => {
    await lock(tx, "logRecount");
    const [recount] = await tx.select().from(logRecounts).orderBy(desc(logRecounts.id)).limit(1);
    if (!recount) return "done";
    const { modelId } = await readSettings(context, tx);
    // An import that began under the old rules must commit first. Whatever begins later has the new ones.
    if (recount.afterPersonId === 0 && (await otherRulesAreHeld(tx, modelId))) return "waiting";
    await tx.delete(logRecounts).where(lt(logRecounts.id, recount.id));

    const next = await select<{ id: number }>(
      tx,
      sql`select id from people where id > ${recount.afterPersonId} order by id limit ${PEOPLE_PER_STEP}`,
    );
    const personIds = next.map(({ id }) => id);
    const afterPersonId = personIds.at(-1);
    if (afterPersonId === undefined) await tx.delete(logRecounts).where(eq(logRecounts.id, recount.id));
    else {
      await recountPeople(context, tx, personIds, modelId);
      await tx.update(logRecounts).set({ afterPersonId }).where(eq(logRecounts.id, recount.id));
    }
    return "stepped";
  });
}

/** Returns once no recount is left, whichever process did the work. */
export async function finishRecount(context: Context): Promise<void> {
  for (let step = await recountSome(context); step !== "done"; step = await recountSome(context)) {
    if (step === "waiting") await sleep(PAUSE_MS);
  }
}

async function recountPeople(context: Context, tx: Database, personIds: number[], modelId: number): Promise<void> {
  const keywordsOf = await loadLogMatcher(context, tx, modelId);
  const ids = integers(personIds);
  const days = await select<TeacherDay>(
    tx,
    sql`select teacher_id as "teacherId", day from log_actions where teacher_id = any(${ids})
        union select teacher_id, day from evidence where teacher_id = any(${ids}) and source = 'log' and voided_at is null
        order by 1, 2`,
  );
  await lockLogDays(tx, days);
  for (const some of chunks(days)) await enqueue(tx, "bulk", await deriveLogEvidence(tx, some, keywordsOf, null));
  // Even where no evidence changed, each score records the version that it comes from.
  await tx.execute(sql`
    insert into scoring_queue (teacher_id, live)
    select teacher_id, false from checkpoints where teacher_id = any(${ids}) and model_id <> ${modelId}`);
}
