import { basename } from "node:path";
import { countIgnored, type ImportKind } from "@teachline/domain/import-plan";
import { OPERATOR } from "@teachline/services/access/actor";
import { type FileReport, ImportStopped, importFile } from "@teachline/services/import/import-file";
import { log } from "../log";
import { userPath } from "../runtime/config";
import { flagsFor, rememberedFlags } from "./import/name-flags";
import { namePeople } from "./import/name-people";
import { openInput } from "./import/open-input";
import { type MappingFlags, readMapping } from "./import/read-mapping";
import { showingProgress } from "./import/show-progress";
import { checkRefusedPath, writeRefused } from "./import/write-refused";
import { count, printResult } from "./print-result";
import { type CommandFlags, withInstallation } from "./with-installation";

const MAX_PROBLEMS_SHOWN = 100;

type ImportFlags = CommandFlags & MappingFlags & { dryRun?: boolean; skipBadRows?: boolean; refused?: string };

export async function importCommand(kind: ImportKind, file: string, flags: ImportFlags): Promise<void> {
  const content = await openInput(userPath(file));
  const refusedPath = flags.refused && userPath(flags.refused);
  if (refusedPath) await checkRefusedPath(refusedPath, userPath(file));
  const input = {
    kind,
    fileName: basename(file),
    dryRun: flags.dryRun,
    skipBadRows: flags.skipBadRows,
    mapping: await readMapping(flags),
    refusedRowsIn: refusedPath ? ("en" as const) : undefined,
  };
  await withInstallation(flags, async ({ context, catchUp }) => {
    let report: FileReport;
    try {
      report = await showingProgress((onProgress) => importFile(context, OPERATOR, input, content, onProgress));
    } catch (error) {
      if (error instanceof ImportStopped) return reportStop(error, flags);
      throw error;
    }
    logDetails(report);
    for (const line of namePeople(report.roster)) log(line);
    if (report.importId) log(`To undo this import: teachline undo ${report.importId}`);
    if (refusedPath && report.refusedRows) await writeRefused(refusedPath, report.refusedRows);
    if (report.outcome === "imported") await catchUp();
    if (report.outcome === "refused") {
      process.exitCode = 1;
      log(summarise(report));
      if (!flags.json) return;
    }
    printResult(flags, asJson(report), summarise(report));
  });
}

function reportStop({ stop, reading }: ImportStopped, flags: ImportFlags): void {
  process.exitCode = 1;
  log(stop.text.en);
  if (!stop.need) return;
  if (!stop.looksLike) for (const line of flagsFor(stop.need, reading)) log(line);
  const { kind, headings, mapping } = reading;
  const report = { kind, outcome: "stopped", message: stop.text.en, need: stop.need, headings };
  if (flags.json) printResult(flags, { ...report, questions: questionsOf(reading), mapping }, "");
}

function logDetails({ reading, sample, notes = [], ignored, problems, unmatchedActions }: FileReport): void {
  if (reading.format && reading.format.id !== reading.kind) log(`Read as: ${reading.format.name.en}.`);
  const remembered = rememberedFlags(reading);
  if (remembered.length > 0) log(`Remembered from a file with these headings: ${remembered.join(" ")}`);
  if (reading.dropped.length > 0) log(`Dropped unread: ${reading.dropped.join(", ")}.`);
  if (sample?.length) log(`Names read include ${sample.map((one) => `“${one.name}”`).join(", ")}.`);
  for (const note of notes) log(note.en);
  for (const { reason, count: rows } of ignored) log(`${count(rows, "row")} ignored: ${reason.en}`);
  for (const { row, text } of problems.slice(0, MAX_PROBLEMS_SHOWN)) log(`Row ${row}: ${text.en}`);
  if (problems.length > MAX_PROBLEMS_SHOWN) {
    log(`… and ${problems.length - MAX_PROBLEMS_SHOWN} more; --refused FILE and --json have them all.`);
  }
  if (unmatchedActions?.length) {
    const actions = unmatchedActions.map((one) => `“${one.action}” (${one.count})`);
    log(`These actions show no keyword, and move no level: ${actions.join(", ")}.`);
  }
}

function questionsOf({ questions }: FileReport["reading"]): object[] {
  return questions.map(({ name, label, input, choices, value, needed }) => ({
    name,
    label: label.en,
    input,
    choices: choices?.map((choice) => choice.value),
    value,
    needed,
  }));
}

function asJson(report: FileReport): object {
  const { problems, unmatchedActions, notes = [], ignored, reading, refusedRows, importId, ...counts } = report;
  return {
    ...counts,
    import_id: importId,
    ignored: countIgnored(ignored),
    ignored_reasons: ignored.map(({ reason, count }) => ({ reason: reason.en, count })),
    problems: problems.map(({ row, text }) => ({ row, message: text.en })),
    notes: notes.map((note) => note.en),
    unmatched_actions: unmatchedActions,
    read_as: {
      encoding: reading.encoding,
      sheet: reading.sheet,
      header_row: reading.headerRow,
      date_order: reading.dateOrder,
      time_zone: reading.timeZone,
      remembered: reading.remembered,
    },
    questions: questionsOf(reading),
    mapping: reading.mapping,
  };
}

function summarise({ outcome, added, updated, repeated, ignored, waiting, refused }: FileReport): string {
  if (outcome === "refused") {
    return `Nothing was imported: the file has ${count(refused, "bad row")}. Correct the file, or pass --skip-bad-rows to import the rest.`;
  }
  const others = {
    updated,
    "already stored": repeated,
    ignored: countIgnored(ignored),
    "waiting for their person to be matched": waiting,
    skipped: refused,
  };
  const parts = [
    `${count(added, "row")} added`,
    ...Object.entries(others).flatMap(([what, rows]) => (rows > 0 ? `${rows.toLocaleString("en")} ${what}` : [])),
  ];
  return outcome === "previewed"
    ? `Dry run, so nothing was stored. An import would give: ${parts.join(", ")}.`
    : `${parts.join(", ")}.`;
}
