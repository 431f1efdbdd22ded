import { dayAt } from "@teachline/domain/calendar";
import type { Parsed } from "@teachline/formats/read-options";
import type { SimulatedCollege } from "@teachline/simulation/college";
import { OPERATOR } from "../access/actor";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { importLogs } from "./import-logs";
import { importRoster } from "./import-roster";
import { importScores } from "./import-scores";
import { type Store, storing } from "./importer";
import { type ImportKind, runImport } from "./run-import";

/** Stores a simulated college by the same path as its three files would take. */
export async function importCollege(
  context: Context,
  college: Pick<SimulatedCollege, "people" | "ratings" | "logs">,
): Promise<void> {
  const { timeZone } = await readSettings(context);

  async function store(kind: ImportKind, rows: unknown[], storeThem: Store): Promise<void> {
    if (rows.length === 0) return;
    const { problems } = await runImport(context, OPERATOR, { kind, fileName: `simulated-${kind}.csv` }, storeThem);
    if (problems[0]) throw new Error(`The simulated ${kind} were refused: ${problems[0].text.en}`);
  }

  const people = college.people.map((person) => ({
    ...person,
    department: person.department ? person.department.split(" > ") : null,
  }));
  const logs = college.logs.map(({ staffId, time, action }) => ({
    who: staffId,
    time,
    day: dayAt(time, timeZone),
    clock: time.toISOString(),
    action,
    id: null,
  }));
  await store("roster", people, storing(numbered(people), importRoster));
  await store("scores", college.ratings, storing(numbered(college.ratings), importScores));
  await store("logs", logs, importLogs({ batches: () => [numbered(logs)], ignored: () => [] }));
}

function numbered<Row>(rows: Row[]): Parsed<Row> {
  return { rows: rows.map((row, index) => ({ ...row, row: index + 2 })), problems: [] };
}
