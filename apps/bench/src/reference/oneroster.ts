import assert from "node:assert/strict";
import { cp, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { select } from "@teachline/db/query";
import { withCleanup } from "@teachline/server/cleanup";
import { sql } from "drizzle-orm";
import { install, teachline, temporaryFolder } from "../harness/installation";

const SAMPLE = "formats/oneroster";

/** Ours, as the sample comes without its own: a teacher of the first school, and a student. */
const USERS = `sourcedId,enabledUser,orgSourcedIds,role,givenName,familyName
added1,TRUE,12345,teacher,Added,Teacher
user1,TRUE,12345,student,Added,Student
`;

/** A real export that departs from the standard, and whose users.csv is left out. */
export function checkOneRoster(folder: string): Promise<void> {
  return withCleanup(async (defer) => {
    const { dataDir, context } = await install(defer);
    const importRoster = (path: string): Promise<string> => teachline(dataDir, "import", "roster", path, "--json");
    const sample = join(folder, SAMPLE);
    await assert.rejects(importRoster(sample), /lists users\.csv, but the export has no such file/);
    const files = await readdir(sample);
    for (const name of files) await assert.rejects(importRoster(join(sample, name)), /Import the whole zip/);

    const completed = await temporaryFolder(defer);
    await cp(sample, completed, { recursive: true });
    await writeFile(join(completed, "users.csv"), USERS);
    const { added, ignored, refused } = JSON.parse(await importRoster(completed));
    // Its three classes are in a term that its academicSessions.csv does not have.
    assert.deepEqual({ added, ignored, refused }, { added: 1, ignored: 1 + 3, refused: 0 });
    assert.deepEqual(
      await select(
        context.db,
        sql`select staff_id, units.name as unit from people
            join memberships on person_id = people.id join units on units.id = unit_id`,
      ),
      [{ staff_id: "added1", unit: "School 1" }],
    );
    console.log(
      `OneRoster: refused for its missing users.csv, as is each of its ${files.length} files alone; read with one.`,
    );
  });
}
