import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { basename } from "node:path";
import { promisify } from "node:util";
import { orRefuse } from "@teachline/services/qca/word-problems";
import { analyse } from "@teachline/stats/qca/analyse";
import { median } from "simple-statistics";
import { COMMAND } from "./harness/installation";
import { figure } from "./harness/timing";
import { type Recorded, readRecorded } from "./qca/recorded";

const RUNS = 5;
const MIN_CONDITIONS = 8;

/** The truth table and all three solutions, beside the CPU time that R's QCA package recorded for the same. */
export async function benchQca(folder: string, command = COMMAND): Promise<void> {
  const rows: Record<string, object> = {};
  for (const recorded of await readRecorded(folder)) {
    const { input, expected, path } = recorded;
    if (input.conditions.length < MIN_CONDITIONS || input.negate) continue;
    const [cpuMs, commandMs]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const before = process.cpuUsage();
      analyse(input);
      const { user, system } = process.cpuUsage(before);
      cpuMs.push((user + system) / 1000);
    }
    for (let run = 0; run < RUNS; run++) commandMs.push(await commandCpuMs([command, ...argumentsFor(recorded)]));

    const { models, status } = orRefuse(analyse(input)).parsimonious;
    assert.notEqual(status, "stopped", `No parsimonious solution of ${path} was proven minimal.`);
    const steps = [expected.complex, expected.parsimonious, expected.intermediate];
    const rSeconds = steps.reduce((sum, step) => sum + (step?.cpu_s ?? 0), expected.truth_table_cpu_s);
    const atLeast = steps.some((step) => !step || step.error) ? "over " : "";
    rows[basename(path, ".csv")] = {
      "R, CPU s": `${atLeast}${figure(rSeconds)}`,
      "CPU ms, first": figure(cpuMs[0] as number),
      "CPU ms, median": figure(median(cpuMs)),
      "command, CPU ms": figure(median(commandMs)),
      "R / command": `${atLeast}${figure((rSeconds * 1000) / median(commandMs))}`,
      parsimonious: `${models.length} of ${models[0]?.terms.length} terms, ${status}`,
    };
  }
  console.table(rows);
}

/** Of the whole process: starting Node, reading the file and writing the JSON included. */
async function commandCpuMs(args: string[]): Promise<number> {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';
  const { stderr } = await promisify(execFile)(process.execPath, ["--import", report, ...args], { maxBuffer: 2 ** 28 });
  const { user, system } = JSON.parse(stderr.slice(stderr.lastIndexOf("{")));
  return (user + system) / 1000;
}

function argumentsFor({ path, expected }: Recorded): string[] {
  const flags = {
    outcome: expected.outcome,
    consistency: expected.incl_cut,
    pri: expected.pri_cut,
    frequency: expected.n_cut,
    expect: Object.entries(expected.dir_exp).map((pair) => pair.join("=")),
  };
  return ["qca", path, "--json", ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)])];
}
