import { figure } from "../harness/timing";
import type { Timing } from "./measure";

/** The most that ten times the data may cost. */
export const GROWTH_LIMIT = 15;
/** For interactive procedures, as a multiple of the trivial one. */
const GOAL = 20;

export type Run = { teachers: number; timings: Timing[] };

/** One thing on every college, with `last` from the largest. */
export type Line = { last: Timing; times: (number | undefined)[]; growths: (number | undefined)[]; overFloor: number };

/** Worst first. `runs` go from the smallest college to the largest. */
export function compare(runs: Run[]): Line[] {
  const lines = (runs.at(-1)?.timings ?? []).map((last): Line => {
    const times = runs.map(
      ({ timings }) => timings.find(({ kind, name }) => kind === last.kind && name === last.name)?.ms,
    );
    const growths = runs.slice(1).map(({ teachers }, place) => {
      const [before, after] = [times[place], times[place + 1]];
      const tenfoldSteps = Math.log10(teachers / (runs[place] as Run).teachers);
      return before && after ? (after / before) ** (1 / tenfoldSteps) : undefined;
    });
    return { last, times, growths, overFloor: last.ms / last.floorMs };
  });
  return lines.sort((a, b) => b.overFloor - a.overFloor);
}

export function findTooSteep(lines: Line[]): string[] {
  return lines.flatMap(({ last, growths }) => {
    const steepest = Math.max(...growths.map((growth) => growth ?? 0));
    return steepest > GROWTH_LIMIT ? `${last.name} takes ${figure(steepest)} times as long on ten times the data.` : [];
  });
}

const GROUPS: [title: string, holds: (timing: Timing) => boolean][] = [
  ["Pages, against the trivial procedure", ({ kind }) => kind === "page"],
  ["Interactive procedures, against the trivial one", ({ kind, bulk }) => kind === "procedure" && !bulk],
  ["Procedures that work through a whole college", ({ bulk }) => bulk === true],
  ["Commands, against a bare start of Node", ({ kind }) => kind === "command"],
];

export function printLines(runs: Run[], lines: Line[]): void {
  for (const [title, holds] of GROUPS) {
    const own = lines.filter(({ last }) => holds(last));
    if (!own[0]) continue;
    console.log(`\n${title} (${figure(own[0].last.floorMs)} ms)`);
    console.table(Object.fromEntries(own.map((line) => [line.last.name, cellsOf(runs, line)])));
  }
  const interactive = lines.filter(({ last }) => last.kind === "procedure" && !last.bulk);
  const within = interactive.filter(({ overFloor }) => overFloor <= GOAL).length;
  if (interactive.length > 0)
    console.log(`${within} of ${interactive.length} interactive procedures are within ${GOAL} times the trivial one.`);
}

function cellsOf(runs: Run[], { last, times, growths, overFloor }: Line): Record<string, number> {
  const cells: [string, number | undefined][] = [
    ...runs.map(({ teachers }, place): [string, number | undefined] => [`${teachers}, ms`, times[place]]),
    ...runs
      .slice(1)
      .map(({ teachers }, place): [string, number | undefined] => [`growth to ${teachers}`, growths[place]]),
    ["× floor", overFloor],
    ["first ms", last.firstMs],
    ["CPU ms", last.cpuMs],
    ["SQL", last.statements],
    ["KB", last.answerBytes && last.answerBytes / 1000],
    ["rows", last.rows],
    ["rows/s", last.rows && last.rows / (last.ms / 1000)],
  ];
  return Object.fromEntries(cells.flatMap(([heading, value]) => (value ? [[heading, figure(value)]] : [])));
}
