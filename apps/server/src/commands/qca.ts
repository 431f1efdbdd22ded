import { readCases } from "@teachline/formats/qca/read-cases";
import { wordNotes } from "@teachline/services/qca/word-notes";
import { wordProblem } from "@teachline/services/qca/word-problems";
import { analyse, opposite } from "@teachline/stats/qca/analyse";
import { robustness } from "@teachline/stats/qca/robustness";
import { type Analysis, type QcaInput, SOLUTIONS } from "@teachline/stats/qca/types";
import { log } from "../log";
import { openGivenFile } from "./open-given-file";
import { type QcaFlags, readFlags } from "./qca/read-flags";
import { orRefuseWithFlags } from "./qca/refuse";
import { type Report, toJson } from "./qca/to-json";
import { toText } from "./qca/to-text";

/** The output stands, but holds a solution that is not proven. */
const EXIT_STOPPED = 2;

export async function qcaCommand(path: string, flags: QcaFlags): Promise<void> {
  const file = await openGivenFile(path, flags.encoding);
  const table = await readCases(file, { sheet: flags.sheet, caseColumn: flags.cases });
  if (table.sheetNote) log(table.sheetNote.en);
  const input = readFlags(table, flags);
  if (flags.conditions === undefined) for (const { reason } of table.leftOut) log(reason.en);

  const reports = [report(input, orRefuseWithFlags(analyse(input)), flags)];
  if (flags.both) {
    const other = analyse(opposite(input));
    if (other.ok) reports.push(report(opposite(input), other.value, flags));
    else reports[0]?.notes.push(...other.problems.map((problem) => wordProblem(problem).en));
  }
  for (const note of new Set(reports.flatMap(({ notes }) => notes))) log(note);
  if (flags.json) {
    const [first, negated = null] = reports.map(toJson);
    console.log(JSON.stringify(flags.both ? { ...first, negated } : first));
  } else console.log(reports.map(toText).join("\n\n"));
  if (reports.some(({ analysis }) => SOLUTIONS.some((name) => analysis[name].status === "stopped")))
    process.exitCode = EXIT_STOPPED;
}

function report(input: QcaInput, analysis: Analysis, flags: QcaFlags): Report {
  const notes = wordNotes(analysis).map(({ en }) => en);
  return { input, analysis, notes, robustness: flags.robustness ? robustness(input, analysis) : undefined };
}
