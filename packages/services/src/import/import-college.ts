import { dayAt } from "@teachline/domain/calendar";
import type { Parsed } from "@teachline/formats/read-options";
import type { SimulatedCollege } from "@teachline/simulation/college";
import { OPERATOR } from "../access/actor";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { importLogs } from "./import-logs";
import { importRoster } from "./import-roster";
import { importScores } from "./import-scores";
import { type Importer, storing } from "./importer";
import { type ImportKind, runImport } from "./run-import";

/** Stores a simulated college by the same path as its three files would take. */
export async function importCollege(
  context: Context,
  college: Pick<SimulatedCollege, "people" | "ratings" | "logs">,
): Promise<void> {
  const { timeZone } = await readSettings(context);

  async function store<Row>(kind: ImportKind, importer: Importer<Row>, rows: Row[]): Promise<void> {
    if (rows.length === 0) return;
    const parsed: Parsed<Row> = { rows: rows.map((row, index) => ({ ...row, row: index + 2 })), problems: [] };
    const { problems } = await runImport(
      context,
      OPERATOR,
      { kind, fileName: `simulated-${kind}.csv` },
      storing(parsed, importer),
    );
    if (problems[0]) throw new Error(`The simulated ${kind} were refused: ${problems[0].text.en}`);
  }

  await store(
    "roster",
    importRoster,
    college.people.map((person) => ({
      ...person,
      department: person.department ? person.department.split(" > ") : null,
    })),
  );
  await store("scores", importScores, college.ratings);
  await store(
    "logs",
    importLogs,
    college.logs.map((log) => ({ ...log, day: dayAt(log.time, timeZone), clock: log.time.toISOString(), id: null })),
  );
}
