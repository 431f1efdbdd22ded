import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { addDays, dayNumber } from "@teachline/domain/calendar";
import { type Evidence, type RatingSource, toLevel } from "@teachline/domain/evidence";
import { backtestTracer } from "@teachline/models/tracer/backtest-tracer";
import { defaultTracer } from "@teachline/models/tracer/default-tracer";
import type { Tracer } from "@teachline/models/tracer/tracer";
import { trainTracer } from "@teachline/models/tracer/train-tracer";
import { seededRandom } from "@teachline/stats/random";
import Papa from "papaparse";
import { linearRegression, sampleCorrelation } from "simple-statistics";
import { mean, rootMeanSquare } from "../accuracy/errors";
import { figure } from "../harness/timing";

const DIMENSIONS = ["tool-use", "teaching-design"];
const FOLDS = 5;
const LAST_DAY = "2018-12-31";
const MAX_RMSE = 23;
const MIN_SYSTEM_CORRELATION = 0.9;

type Teacher = { system: string; evidence: Evidence[] };

/** A teacher's mean rating in one dimension in their first lesson, and in their second. */
type Pair = { teacher: Teacher; dimension: string; secondDay: string; first: number; second: number };
type Prediction = Pair & Record<"trained" | "untrained" | "shrunken", number>;

/** Predicts each teacher's second lesson from what was known the day before, with a tracer trained on other teachers. */
export async function checkGtiTracer(folder: string, seed = 9001): Promise<void> {
  const teachers = seededRandom(seed).shuffle(await readTeachers(folder));
  const predictions: Prediction[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const training = teachers.filter((_, index) => index % FOLDS !== fold);
    const result = await trainTracer(
      training.map(({ evidence }) => evidence),
      { start: defaultTracer(), seed, until: LAST_DAY },
    );
    assert(result.outcome === "trained");
    assertSystemsAreNotLevelled(result.tracer, training);
    const pairs = teachers.filter((_, index) => index % FOLDS === fold).flatMap(pairsOf);
    const [trained, untrained] = [await predict(result.tracer, pairs), await predict(defaultTracer(), pairs)];
    const shrink = shrinkage(training.flatMap(pairsOf));
    for (const [index, pair] of pairs.entries()) {
      const traced = { trained: trained[index] as number, untrained: untrained[index] as number };
      predictions.push({ ...pair, ...traced, shrunken: shrink(pair) });
    }
  }

  const rmse = (method: "first" | "shrunken" | "untrained" | "trained"): number =>
    rootMeanSquare(predictions.map((one) => one[method] - one.second));
  console.log(
    `GTI, ${predictions.length} second lessons, RMSE: own first lesson ${rmse("first").toFixed(2)}, shrunken ${rmse("shrunken").toFixed(2)}, ` +
      `untrained tracer ${rmse("untrained").toFixed(2)}, trained ${rmse("trained").toFixed(2)}.`,
  );
  const systems = [...new Set(teachers.map(({ system }) => system))].sort();
  for (const dimension of DIMENSIONS) {
    const meanOf = (method: "first" | "second" | "trained"): number[] =>
      systems.map((system) =>
        mean(
          predictions
            .filter((one) => one.dimension === dimension && one.teacher.system === system)
            .map((one) => one[method]),
        ),
      );
    const [observed, predicted] = [meanOf("second"), meanOf("trained")];
    const byName = (means: number[]): object =>
      Object.fromEntries(means.map((value, index) => [systems[index], figure(value)]));
    console.table({ [`${dimension}, observed`]: byName(observed), predicted: byName(predicted) });
    const correlation = sampleCorrelation(observed, predicted);
    const kept = linearRegression(observed.map((value, index) => [value, predicted[index] as number])).m;
    console.log(`Correlation ${correlation.toFixed(2)}; ${kept.toFixed(2)} of the difference between systems is kept.`);
    assert(correlation > MIN_SYSTEM_CORRELATION, `The school systems' differences in ${dimension} did not survive.`);
  }
  assert(rmse("trained") < MAX_RMSE, `The trained tracer's RMSE is not below ${MAX_RMSE}.`);
}

async function readTeachers(folder: string): Promise<Teacher[]> {
  const rowsOf = async <Name extends string>(file: string): Promise<Record<Name, string>[]> =>
    Papa.parse<Record<Name, string>>(await readFile(join(folder, "gti", file), "utf8"), {
      header: true,
      skipEmptyLines: true,
    }).data;
  const roster = await rowsOf<"staff_id" | "department">("roster.csv");
  const teachers = new Map(
    roster.map((row): [string, Teacher] => [row.staff_id, { system: row.department, evidence: [] }]),
  );
  type Column = "staff_id" | "date" | "source" | "keyword" | "score" | "min" | "max" | "rater";
  for (const { staff_id, date, source, keyword, score, min, max, rater } of await rowsOf<Column>("scores.csv")) {
    const value = toLevel(Number(score), Number(min), Number(max));
    teachers.get(staff_id)?.evidence.push({ day: date, source: source as RatingSource, rater, target: keyword, value });
  }
  return [...teachers.values()];
}

function pairsOf(teacher: Teacher): Pair[] {
  return DIMENSIONS.flatMap((dimension) => {
    const rows = teacher.evidence.filter(({ target }) => target === dimension);
    const [firstDay, secondDay] = [...new Set(rows.map(({ day }) => day))].sort();
    if (!firstDay || !secondDay) return [];
    const meanOn = (on: string): number => mean(rows.filter(({ day }) => day === on).map(({ value }) => value));
    return { teacher, dimension, secondDay, first: meanOn(firstDay), second: meanOn(secondDay) };
  });
}

async function predict(tracer: Tracer, pairs: Pair[]): Promise<number[]> {
  // A level depends only on the gaps between days, so each history is moved to put its second lesson on one day.
  const moved = pairs.map(({ teacher, secondDay }) =>
    teacher.evidence.map((row) => ({ ...row, day: addDays(row.day, dayNumber(LAST_DAY) - dayNumber(secondDay)) })),
  );
  const rows = await backtestTracer(tracer, moved, { from: LAST_DAY, to: LAST_DAY });
  return pairs.map(({ dimension }, index) =>
    mean(rows.filter((row) => row.teacher === index && row.target === dimension).map((row) => row.predicted.level)),
  );
}

/** The least-squares line from the first lesson to the second, for each dimension. */
function shrinkage(training: Pair[]): (pair: Pair) => number {
  const lines = DIMENSIONS.map((dimension) =>
    linearRegression(training.filter((one) => one.dimension === dimension).map((one) => [one.first, one.second])),
  );
  return ({ dimension, first }) => {
    const { m, b } = lines[DIMENSIONS.indexOf(dimension)] as { m: number; b: number };
    return b + m * first;
  };
}

/** No observer crosses systems, so each system's severities must average zero, however well or badly it did. */
function assertSystemsAreNotLevelled({ severities }: Tracer, teachers: Teacher[]): void {
  for (const system of new Set(teachers.map((teacher) => teacher.system))) {
    const evidence = teachers.filter((teacher) => teacher.system === system).flatMap((teacher) => teacher.evidence);
    const known = [...new Set(evidence.map(({ rater }) => rater))].flatMap((rater) => severities[rater] ?? []);
    assert(Math.abs(mean(known)) < 0.05, `The observers of ${system} have a mean severity of ${mean(known)}.`);
  }
}
