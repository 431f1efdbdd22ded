import { hash } from "node:crypto";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { migrate } from "@teachline/db/migrate";
import { createDatabase, MIGRATIONS } from "@teachline/db/testing/create-database";
import { defaultModel } from "@teachline/models/model";
import { expect, onTestFinished, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { countLogActions } from "../evidence/count-log-actions";
import { importFile } from "../import/import-file";
import { prepareInstallation } from "./prepare-installation";

const FILES = {
  roster: "staff_id,name,platform_id\n007,Teacher Seven,58\nO1,Observer One,",
  scores: `staff_id,date,source,keyword,score,min,max,rater${"\n007,2026-03-16,observation,tool-use,4,1,5,O1".repeat(2)}`,
  logs: "staff_id,time,action,id\n007,2026-03-05 09:00,Screencasting,\n007,2026-03-05 09:00,Screencasting,e1",
};

// Spelt out, so that a change of the recipe fails here.
const printOf = (...parts) => hash("sha256", JSON.stringify(parts)).slice(0, 32);
const scorePrint = (occurrence) => printOf("2026-03-16", "observation", "tool-use", 4, 1, 5, "o1", occurrence);
const RECORD = "00000000-0000-4000-a000-000000000001";

/** The three files and a self-assessment, as they were stored under migration 0001. */
const ROWS = `
  insert into units (name, path) values ('Institution', '{1}');
  insert into settings (root_unit_id, time_zone, term_start_months, model_id, summarised_on)
    values (1, 'UTC', '{1,7}', 1, '2026-03-20');
  insert into people (staff_id, name, platform_id) values ('007', 'Teacher Seven', '58'), ('O1', 'Observer One', null);
  insert into memberships (person_id, unit_id) values (1, 1), (2, 1);
  insert into grants values (1, 'teacher', 1), (2, 'teacher', 1);
  insert into imports (kind, file_name, added) values ('roster', 'r.csv', 2), ('scores', 's.csv', 2), ('logs', 'l.csv', 2);
  insert into records (id, teacher_id, author_id, source, instrument_id, instrument_version, day, note)
    values ('${RECORD}', 1, 1, 'self', 'self-assessment', 1, '2026-03-10', 'A note');
  insert into evidence (teacher_id, day, source, target, value, score, min, max, record_id, item_id) values
    (1, '2026-03-10', 'self', 'learning-platform', 75, 4, 1, 5, '${RECORD}', 'learning-platform'),
    (1, '2026-03-10', 'self', 'ai-assistants', 25, 2, 1, 5, '${RECORD}', 'ai-assistants');
  insert into evidence (teacher_id, day, source, target, value, score, min, max, rater, import_id, fingerprint) values
    (1, '2026-03-16', 'observation', 'tool-use', 75, 4, 1, 5, 'O1', 2, '${scorePrint(1)}'),
    (1, '2026-03-16', 'observation', 'tool-use', 75, 4, 1, 5, 'O1', 2, '${scorePrint(2)}');
  insert into log_actions (teacher_id, occurred_at, day, clock, action, import_id, fingerprint)
    select 1, '2026-03-05 09:00Z', '2026-03-05', '2026-03-05T09:00:00.000', 'Screencasting', 3, unnest(array[
      '${printOf("2026-03-05T09:00:00.000", "screencasting", 1)}', '${printOf("e1")}']::uuid[]);
  insert into evidence (teacher_id, day, source, target, value, import_id) values (1, '2026-03-05', 'log', 'screencasting', 2, 3)`;

async function firstMigrations(count) {
  const folder = await mkdtemp(join(tmpdir(), "teachline-migrations-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(MIGRATIONS, folder, { recursive: true });
  const path = join(folder, "meta/_journal.json");
  const journal = JSON.parse(await readFile(path, "utf8"));
  await writeFile(path, JSON.stringify({ ...journal, entries: journal.entries.slice(0, count) }));
  return folder;
}

test("a database filled under migration 0001 loses nothing on its way to the latest, and its files are still repeats", async () => {
  const connection = await createDatabase(await firstMigrations(2));
  onTestFinished(connection.close);
  const { pool, db } = connection;
  await pool.query("insert into models (hash, json) values ('first', $1)", [JSON.stringify(defaultModel())]);
  await pool.query(ROWS);
  async function stored() {
    const tables = {};
    for (const table of ["people", "memberships", "grants", "records", "evidence", "log_actions"]) {
      const { rows } = await pool.query(`select to_jsonb(one) - 'item_id' as row from ${table} one order by one`);
      tables[table] = rows.map(({ row }) => row);
    }
    return tables;
  }
  const before = await stored();

  await migrate(connection, MIGRATIONS);
  const context = { db, now: () => new Date("2026-11-20T12:00:00Z"), wakeScoring() {} };
  await prepareInstallation(context, "UTC");
  const after = await stored();
  expect(after).toMatchObject(before);
  expect(after.records[0].answers).toEqual({ "learning-platform": 4, "ai-assistants": 2 });
  expect(await countLogActions(db)).toEqual([{ action: "Screencasting", count: 2 }]);

  for (const [kind, csv] of Object.entries(FILES)) {
    const report = await importFile(context, OPERATOR, { kind, fileName: "again.csv" }, Buffer.from(csv));
    expect(report).toMatchObject({ outcome: "imported", added: 0, updated: 0, repeated: 2 });
  }
  expect(await stored()).toEqual(after);
});
