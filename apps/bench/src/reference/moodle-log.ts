import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { select } from "@teachline/db/query";
import { withCleanup } from "@teachline/server/cleanup";
import { sql } from "drizzle-orm";
import { install, teachline, temporaryFolder } from "../harness/installation";

const SAMPLE = "formats/moodle-log/example_platform_logs.csv";
const ROWS = 20;

type Report = { added: number; repeated: number; ignored: number };

/** A real download from Moodle. Of its rows, one is a teacher's work: user 58 opens the log report. */
export function checkMoodleLog(folder: string): Promise<void> {
  return withCleanup(async (defer) => {
    const { dataDir, context } = await install(defer);
    const roster = join(await temporaryFolder(defer), "roster.csv");
    await writeFile(roster, "staff_id,name,platform_id\nT58,Teacher,58\nT287,Teacher who only looks,287\n");
    await teachline(dataDir, "import", "roster", roster);
    const importSample = async (): Promise<Report> =>
      JSON.parse(await teachline(dataDir, "import", "logs", join(folder, SAMPLE), "--json"));

    const first = await importSample();
    assert.deepEqual([first.added, first.ignored], [1, ROWS - 1]);
    const again = await importSample();
    assert.deepEqual([again.added, again.repeated], [0, 1]);
    assert.deepEqual(
      await select(context.db, sql`select staff_id, clock, action from log_actions join people on id = teacher_id`),
      [{ staff_id: "T58", clock: "2023-01-23T12:09:00.000", action: "log report viewed" }],
    );
    console.log(`Moodle's log: 1 of ${ROWS} rows is a teacher's work, and it counts once.`);
  });
}
