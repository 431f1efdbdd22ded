import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { only, select } from "@teachline/db/query";
import { withCleanup } from "@teachline/server/cleanup";
import { sql } from "drizzle-orm";
import { settle, storeCollege } from "./harness/college";
import { COMMAND, install, temporaryFolder } from "./harness/installation";
import { figure, timeMs } from "./harness/timing";
import { timeCopies } from "./log-import/time-copies";
import { watchLive } from "./log-import/watch-live";
import { type LogLayout, type LogTeacher, writeLog } from "./log-import/write-log";

const TEACHERS = 1000;
const IDLE_MS = 5000;
const TELL_PEAK = `data:text/javascript,process.on("exit", () => console.error("peak KiB", process.resourceUsage().maxRSS))`;

/** A year's log through the built command, into a college whose server is running and in use. */
export async function benchLogImport(rows: number, layouts: LogLayout[]): Promise<void> {
  for (const layout of layouts) {
    await withCleanup(async (defer) => {
      const installation = await install(defer);
      const { db } = installation.context;
      const college = await storeCollege(installation, TEACHERS);
      const teachers = await select<LogTeacher>(
        db,
        sql`update people set platform_id = id where id = any(${sql.param(await college.holders("teacher"))}::int[])
            returning staff_id as "staffId", id as number`,
      );
      await settle(installation);
      const file = join(await temporaryFolder(defer), "log.csv");
      await writeLog(file, layout, rows, teachers, new Date(`${college.today}T00:00:00Z`));
      const { plainMs, indexedMs } = await timeCopies(db, file, layout);

      const watch = await watchLive(defer, installation, college);
      const idle = await watch(sleep(IDLE_MS));
      const args = ["--import", TELL_PEAK, COMMAND, "import", "logs", file, "--json", "--data", installation.dataDir];
      const command = promisify(execFile)(process.execPath, args);
      async function stored(): Promise<void> {
        const isStored = async () => (await select(db, sql`select from imports where kind = 'logs'`)).length > 0;
        while (command.child.exitCode === null && !(await isStored())) await sleep(100);
      }
      const [storing, whole] = [timeMs(stored), timeMs(() => command)];
      const whileStoring = await watch(Promise.race([storing, whole]));
      const whileScoring = await watch(whole);
      const [storingMs, wholeMs, { stdout, stderr }] = await Promise.all([storing, whole, command]);

      const { actions, evidence } = only(
        await select<{ actions: number; evidence: number }>(
          db,
          sql`select (select count(*)::int from log_actions where import_id is not null) as actions,
                (select count(*)::int from evidence where source = 'log' and import_id is not null) as evidence`,
        ),
      );
      assert(actions > 0 && actions === JSON.parse(stdout).added, "The command's count is not what was stored.");
      const megabytes = figure((await stat(file)).size / 1e6);
      console.log(
        `\n${layout} layout: ${rows} rows in ${megabytes} MB gave ${actions} actions and ${evidence} rows of evidence`,
      );
      const versus = (ms: number) => ({
        s: figure(ms / 1000),
        "× plain": figure(ms / plainMs),
        "× indexed": figure(ms / indexedMs),
      });
      console.table({
        "COPY, plain": versus(plainMs),
        "COPY, indexed": versus(indexedMs),
        "import, until stored (goal: 4 ×)": versus(storingMs),
        "import, scoring after that": versus(wholeMs - storingMs),
      });
      console.log(
        `The command's peak memory: ${figure((Number(/peak KiB (\d+)/.exec(stderr)?.[1]) * 1024) / 1e6)} MB (goal: 500)`,
      );
      console.table({ idle, "while storing": whileStoring, "while scoring": whileScoring });
    });
  }
}
