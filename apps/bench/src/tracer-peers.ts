import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { addDays } from "@teachline/domain/calendar";
import type { Source } from "@teachline/domain/evidence";
import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { DEFAULT_TERM_START_MONTHS, type Term, termMiddle, termsBetween } from "@teachline/domain/terms";
import { backtestTracer } from "@teachline/models/tracer/backtest-tracer";
import { defaultTracer } from "@teachline/models/tracer/default-tracer";
import { measureResponsiveness } from "@teachline/models/tracer/responsiveness";
import type { Tracer } from "@teachline/models/tracer/tracer";
import { withCleanup } from "@teachline/server/cleanup";
import { simulateCollege } from "@teachline/simulation/simulate-college";
import { collegeEvidence } from "./accuracy/college-evidence";
import { mean, rootMeanSquare } from "./accuracy/errors";
import { trainedOn } from "./accuracy/measure-trained-tracer";
import { temporaryFolder } from "./harness/installation";
import { figure } from "./harness/timing";

const SEED = 9004;
const { dimensions } = DEFAULT_FRAMEWORK;

/** Each method learns from five terms of one college, and is judged against the truth in the middle of the sixth. */
export function benchTracerPeers(python: string): Promise<void> {
  return withCleanup(async (defer) => {
    const college = simulateCollege({ seed: SEED, teachers: 600, from: "2024-01-01", to: "2026-12-31" });
    const terms = termsBetween(college.world.from, college.world.to, DEFAULT_TERM_START_MONTHS);
    const last = terms.pop() as Term;
    const [until, day] = [addDays(last.start, -1), termMiddle(last)];
    const evidence = collegeEvidence(college);
    const known = [...evidence.values()].map((rows) => rows.filter((row) => row.day <= until));
    const truths = [...evidence.keys()].flatMap((id) => dimensions.map((one) => college.truth(id, one.id, day)));
    const errorOf = (levels: number[]): string =>
      rootMeanSquare(levels.map((level, index) => level - (truths[index] as number))).toFixed(2);

    const byTerm = (source: Source, summarise: (values: number[]) => number): number[][][] =>
      known.map((rows) =>
        terms.map(({ start, end }) => {
          const ofTerm = rows.filter((row) => row.source === source && start <= row.day && row.day <= end);
          return dimensions.map(({ weights }) =>
            summarise(ofTerm.filter(({ target }) => target in weights).map(({ value }) => value)),
          );
        }),
      );
    const counts = byTerm("observation", ({ length }) => length);
    const file = join(await temporaryFolder(defer), "terms.json");
    await writeFile(
      file,
      JSON.stringify({ observed: byTerm("observation", mean), self: byTerm("self", mean), counts }),
    );
    const { stdout } = await promisify(execFile)(python, [join(import.meta.dirname, "../peers/tracer.py"), file]);
    const table: Record<string, object> = {};
    for (const [name, levels] of Object.entries<number[]>(JSON.parse(stdout))) table[name] = { RMSE: errorOf(levels) };

    // What an average observer would give each dimension on that day.
    const question = dimensions.map(({ id }) => ({
      day,
      source: "observation" as const,
      rater: "",
      target: id,
      value: 0,
    }));
    const asked = known.map((rows) => [...rows, ...question]);
    const place = (target: string): number => dimensions.findIndex(({ id }) => id === target);
    const tracers: Record<string, Tracer> = {
      "tracer, untrained": defaultTracer(),
      "tracer without its graph": await trainedOn(college, SEED, { until, start: { ...defaultTracer(), edges: [] } }),
      tracer: await trainedOn(college, SEED, { until }),
    };
    for (const [name, tracer] of Object.entries(tracers)) {
      const rows = await backtestTracer(tracer, asked, { from: day, to: day });
      rows.sort((a, b) => a.teacher - b.teacher || place(a.target) - place(b.target));
      const { adaptabilityDays, stabilityPoints } = await measureResponsiveness(tracer);
      table[name] = {
        RMSE: errorOf(rows.map(({ predicted }) => predicted.level)),
        "adaptability, days": adaptabilityDays,
        "stability, points": figure(stabilityPoints),
      };
    }
    console.table(table);
  });
}
