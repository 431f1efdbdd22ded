import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { integers, select } from "@teachline/db/query";
import { type Defer, withCleanup } from "@teachline/server/cleanup";
import { createLoop } from "@teachline/services/loop";
import { claimTeachers, lockWaitingTeachers } from "@teachline/services/scoring/claim-teachers";
import { enqueue, type Lane } from "@teachline/services/scoring/enqueue";
import { BATCH_SIZES } from "@teachline/services/scoring/score-waiting";
import { type SQL, sql } from "drizzle-orm";
import { Logger, run } from "graphile-worker";
import pg from "pg";
import { median } from "simple-statistics";
import { type Installation, install } from "./harness/installation";
import { figure, timeMs } from "./harness/timing";

const JOBS = 5000;
const ROUNDS = 5;
const SINGLE_JOBS = 200;
const LIMIT_MS = 60_000;
const BATCHING = { localQueue: { size: 500 }, completeJobBatchDelay: 0, failJobBatchDelay: 0 };

type Queue = { table: SQL; add(teacherIds: number[]): Promise<unknown> };
type Pass = Record<"enqueueingMs" | "toHandlerMs" | "emptyingMs", number>;
type Handler = (teacherId: number) => void;

/** The scoring queue beside graphile-worker. They run in one process and one database, and handlers do no work. */
export function benchQueue(): Promise<void> {
  return withCleanup(async (defer) => {
    const installation = await install(defer);
    const { db } = installation.context;
    const people = await select<{ id: number }>(
      db,
      sql`insert into people (staff_id, name) select 'T' || n, 'Simulated teacher' from generate_series(1, ${JOBS}::int) n returning id`,
    );
    const everyone = people.map(({ id }) => id);
    await db.execute(sql`analyze people`);

    const events = new EventEmitter();
    let waiting = new Set<number>();
    const handle: Handler = (teacherId) => {
      assert(waiting.delete(teacherId), "A job was handled twice.");
      if (waiting.size === 0) events.emit("handled", performance.now());
    };
    async function pass({ table, add }: Queue, teacherIds: number[]): Promise<Pass> {
      waiting = new Set(teacherIds);
      const startMs = performance.now();
      const [[handledMs], enqueueingMs] = await Promise.all([
        once(events, "handled", { signal: AbortSignal.timeout(LIMIT_MS) }),
        timeMs(() => add(teacherIds)),
      ]);
      while ((await select(db, sql`select from ${table} limit 1`)).length > 0) await sleep(1);
      return { enqueueingMs, toHandlerMs: handledMs - startMs, emptyingMs: performance.now() - startMs - enqueueingMs };
    }

    async function measure(queue: Queue): Promise<object> {
      const rounds: Pass[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        rounds.push(await pass(queue, everyone));
        await db.execute(sql`vacuum ${queue.table}`);
      }
      const singles: Pass[] = [];
      for (const teacherId of everyone.slice(0, SINGLE_JOBS)) singles.push(await pass(queue, [teacherId]));
      return {
        [`enqueueing ${JOBS}, ms`]: figure(median(rounds.map(({ enqueueingMs }) => enqueueingMs))),
        "then jobs a second": figure(median(rounds.map(({ emptyingMs }) => (1000 * JOBS) / emptyingMs))),
        "one job to its handler, ms": figure(median(singles.map(({ toHandlerMs }) => toHandlerMs))),
      };
    }

    // One at a time, as every graphile-worker on a database wakes for the others' jobs.
    const results: Record<string, object> = {};
    for (const lane of ["live", "bulk"] as const) {
      results[`ours, ${lane} batches of ${BATCH_SIZES[lane]}`] = await withCleanup((defer) =>
        measure(ours(defer, installation, lane, handle)),
      );
    }
    for (const [name, options] of Object.entries({ tuned: BATCHING, unbatched: {} })) {
      results[`graphile-worker, ${name}`] = await withCleanup(async (defer) =>
        measure(await graphile(defer, installation, options, handle)),
      );
    }
    console.log(`Medians of ${ROUNDS} rounds of ${JOBS} jobs, and of ${SINGLE_JOBS} single jobs.`);
    console.table(results);
  });
}

/** Its worker is woken in the process that enqueues, as after a save. */
function ours(defer: Defer, { context }: Installation, lane: Lane, handle: Handler): Queue {
  const takeBatch = (): Promise<boolean> =>
    context.db.transaction(async (tx) => {
      const teacherIds = await lockWaitingTeachers(tx, lane, BATCH_SIZES[lane]);
      if (teacherIds.length === 0) return false;
      for (const { teacherId } of (await claimTeachers(context, tx, teacherIds))?.claims ?? []) handle(teacherId);
      return true;
    });
  const worker = createLoop(takeBatch, console.error);
  defer(worker.stop);
  return {
    table: sql`scoring_queue`,
    async add(teacherIds) {
      const changes = teacherIds.map((teacherId) => ({ teacherId, fromDay: null }));
      await enqueue(context.db, lane, changes);
      worker.wake();
    },
  };
}

/** Like ours, it enqueues with one durable statement, and its worker does not wait for the disk. Keys merge a teacher's jobs. */
async function graphile(
  defer: Defer,
  { context, databaseUrl }: Installation,
  options: GraphileConfig.WorkerOptions,
  handle: Handler,
): Promise<Queue> {
  // A pool of its own making drops its error listeners before it has closed, and PostgreSQL's stop then ends this process.
  const pgPool = new pg.Pool({
    connectionString: databaseUrl,
    options: "-c synchronous_commit=off -c jit=off -c random_page_cost=1.1",
    max: 25,
  });
  pgPool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  defer(() => pgPool.end());
  const runner = await run({
    pgPool,
    preset: { worker: { concurrentJobs: 24, ...options } },
    taskList: { score: (teacherId) => handle(teacherId as number) },
    parsedCronItems: [],
    noHandleSignals: true,
    logger: new Logger(() => (level, message) => level === "error" && console.error(message)),
  });
  defer(() => runner.stop());
  return {
    table: sql`graphile_worker._private_jobs`,
    add: (teacherIds) =>
      context.db.execute(sql`
        select count(*) from graphile_worker.add_jobs(array(
          select ('score', to_json(id), null, null, null, id::text, null, null)::graphile_worker.job_spec
          from unnest(${integers(teacherIds)}) id))`),
  };
}
