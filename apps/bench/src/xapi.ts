import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@teachline/db/connect";
import { chunks } from "@teachline/db/query";
import { withCleanup } from "@teachline/server/cleanup";
import { OPERATOR } from "@teachline/services/access/actor";
import { importFile } from "@teachline/services/import/import-file";
import { createKey } from "@teachline/services/key/manage-keys";
import { type MoodleEvent, moodleStatement } from "@teachline/simulation/moodle-statement";
import type { Pool } from "pg";
import { median } from "simple-statistics";
import { install, serve } from "./harness/installation";
import { figure, timeMs } from "./harness/timing";
import { startRalph } from "./xapi/ralph";
import { timePostsMs, timeSendersMs } from "./xapi/send-batches";

const TEACHERS = 600;
/** In a flood, scoring runs beside the intake every five seconds, and the rest of it is timed as "scored after". */
const STATEMENTS = 90_000;
/** Ralph gets the first of them only, as it takes so much longer. */
const RALPH_STATEMENTS = 6000;
const ROUNDS = 3;
/** Twenty actions a day for each teacher. */
const GAP_MS = 86_400_000 / (20 * TEACHERS);
const KINDS = ["grading", "grading", "quiz", "grading", "file", "grading", "post"] as const;
/** Moodle sends 30 at a time unless told otherwise. */
const LOADS = [
  { senders: 1, size: 30 },
  { senders: 8, size: 30 },
  { senders: 8, size: 500 },
  { senders: 8, size: 30, withIds: true },
];

type Sent = MoodleEvent & { teacherId: number };
export type XapiOptions = { ralph?: string; mongod?: string };

/** Every statement is a teacher's and is new, which is the dearest kind. A first round, not counted, warms all three. */
export function benchXapi({ ralph, mongod = "mongod" }: XapiOptions = {}): Promise<void> {
  return withCleanup(async (defer) => {
    const { context, dataDir, databaseUrl } = await install(defer);
    const people = Array.from({ length: TEACHERS }, (_, index) => `T${index},Simulated Teacher ${index},${index + 1}`);
    const roster = Buffer.from(["staff_id,name,platform_id", ...people].join("\n"));
    await importFile(context, OPERATOR, { kind: "roster", fileName: "roster.csv" }, roster);
    const { pool, close } = connect(databaseUrl);
    defer(close);
    const teachers = (await pool.query(`select id as "teacherId", platform_id as "user" from people`)).rows;
    const key = await createKey(context, OPERATOR, { name: "Benchmark" });
    const teachline = { ...key, url: `${(await serve(defer, dataDir)).url}/xapi/statements` };
    const rival = ralph ? await startRalph(defer, ralph, mongod) : null;

    const total = 2 * STATEMENTS * (LOADS.length * ROUNDS + 1);
    const startMs = Date.now() - total * GAP_MS;
    let serial = 0;
    const nextEvents = (): Sent[] =>
      Array.from({ length: STATEMENTS }, () => ({
        ...teachers[++serial % TEACHERS],
        kind: KINDS[serial % KINDS.length],
        timestamp: new Date(startMs + serial * GAP_MS).toISOString(),
        serial,
      }));

    async function round({ senders, size, withIds }: (typeof LOADS)[number]): Promise<Record<string, number>> {
      const bareMs = await timeBareInsertsMs(pool, senders, [...chunks(nextEvents(), size)]);
      const bodies = [...chunks(nextEvents(), size)].map((some) =>
        Buffer.from(JSON.stringify(some.map((one) => ({ id: withIds && randomUUID(), ...moodleStatement(one) })))),
      );
      const ownMs = await timePostsMs(teachline, senders, bodies);
      const scoredAfterMs = await timeMs(() => untilScored(pool));
      const [bare, own] = [(STATEMENTS * 1000) / bareMs, (STATEMENTS * 1000) / ownMs];
      const figures = {
        "statements/s": own,
        "scored after, ms": scoredAfterMs,
        "bare rows/s": bare,
        "over bare": own / bare,
      };
      if (!rival) return figures;
      const theirs =
        (RALPH_STATEMENTS * 1000) / (await timePostsMs(rival, senders, bodies.slice(0, RALPH_STATEMENTS / size)));
      return { ...figures, "Ralph/s": theirs, "over Ralph": own / theirs };
    }

    await round({ senders: 8, size: 30 });
    const table: Record<string, object> = {};
    for (const load of LOADS) {
      const rounds: Record<string, number>[] = [];
      while (rounds.length < ROUNDS) rounds.push(await round(load));
      const medians = Object.keys(rounds[0] ?? {}).map((name) => [
        name,
        figure(median(rounds.map((one) => one[name] as number))),
      ]);
      table[`${load.senders} × batches of ${load.size}${load.withIds ? ", with ids" : ""}`] =
        Object.fromEntries(medians);
    }
    const { rows } = await pool.query("select count(*)::int from log_actions");
    assert.equal(rows[0].count, total, "Some statements were acknowledged and not stored.");
    console.table(table);
  });
}

/** The same rows, ready made, through one prepared statement and nothing else: no HTTP, no JSON and no scores. */
function timeBareInsertsMs(pool: Pool, senders: number, batches: Sent[][]): Promise<number> {
  const text = `insert into log_actions (teacher_id, occurred_at, clock, day, action, fingerprint, event_id, key_id)
    select teacher_id, clock::timestamptz, clock, left(clock, 10)::date, action, id, id, 0
    from unnest($1::int[], $2::text[], $3::text[], $4::uuid[]) sent(teacher_id, clock, action, id)`;
  const columns = batches.map((some) =>
    [
      some.map((one) => one.teacherId),
      some.map((one) => one.timestamp),
      some.map((one) => one.kind),
      some.map(() => randomUUID()),
    ].map((values) => `{${values}}`),
  );
  return timeSendersMs(senders, columns, (values) => pool.query({ name: "bare", text, values }));
}

async function untilScored(pool: Pool): Promise<void> {
  while ((await pool.query("(select from feed_backlog) union all (select from scoring_queue) limit 1")).rowCount)
    await sleep(50);
}
