import { nameKey } from "@teachline/domain/name-key";
import { invalid } from "@teachline/domain/refusal";
import { accuracy, areaUnderCurve, classScores, rootMeanSquaredError } from "@teachline/stats/prediction-metrics";
import type { Value } from "./encoding";
import { type Labelled, predictTable, type TableModel, type TableOptions, trainTable } from "./train-table";

export type Dataset = { columns: string[]; target: string; rows: { row: number; values: Value[]; label: Value }[] };

export type TableEvaluation = {
  /** For each test row: a number, the probability of the later of two classes, or the likeliest of more. */
  predictions: (number | string)[];
  metrics: Record<string, number | string | null>;
  /** With more than two classes, one model for each. */
  model: { columns: string[]; classes: Value[] | null; models: TableModel[] };
};

type Options = Pick<TableOptions, "seed" | "network" | "onProgress">;

const MIN_ROWS = 20;
const MAX_CLASSES = 20;

const keyOf = (label: Value): Value => (typeof label === "string" ? label.toLowerCase() : label);

/** Trains the forecaster's network on one table and scores it on another. The test's labels serve only for scoring. */
export async function evaluateTable(
  files: { train: Dataset; valid?: Dataset; test: Dataset },
  options: Options,
): Promise<TableEvaluation> {
  const { columns } = files.train;
  const classes = classesOf(files.train);
  const [train, test] = [alignTo(files.train, files.train, "training"), alignTo(files.train, files.test, "test")];
  const valid = files.valid && alignTo(files.train, files.valid, "validation");
  const models: TableModel[] = [];
  const scores: number[][] = [];
  for (const wanted of classes?.slice(classes.length === 2 ? 1 : 0) ?? [null]) {
    const labelled = (rows: Dataset["rows"]): Labelled => {
      const known = rows.filter(({ label }) => label !== null);
      const target = ({ label }: { label: Value }): number => Number(classes ? keyOf(label) === keyOf(wanted) : label);
      return { rows: known.map(({ values }) => values), targets: Float32Array.from(known, target) };
    };
    const task = classes ? "classification" : "regression";
    const model = await trainTable(labelled(train), { ...options, task, validation: valid && labelled(valid) });
    models.push(model);
    scores.push(
      await predictTable(
        model,
        test.map(({ values }) => values),
      ),
    );
  }

  const [first = []] = scores;
  const likeliest = first.map((score, row) => {
    const chances = scores.length === 1 ? [1 - score, score] : scores.map((one) => one[row] as number);
    return classes?.[chances.indexOf(Math.max(...chances))] ?? null;
  });
  return {
    predictions: scores.length === 1 ? first : likeliest.map(String),
    metrics: measure(
      classes,
      test.flatMap(({ label }, row) =>
        label === null ? [] : { label, score: first[row] as number, said: likeliest[row] ?? null },
      ),
    ),
    model: { columns, classes, models },
  };
}

/** In their sorted order; null if the target is a number with more than two values. */
function classesOf({ rows, target }: Dataset): Value[] | null {
  const known = rows.flatMap(({ label }) => label ?? []);
  if (known.length < MIN_ROWS) {
    throw invalid(
      `Training needs ${MIN_ROWS} rows with a value of “${target}”, and the file has ${known.length}.`,
      `训练至少需要 ${MIN_ROWS} 行带有“${target}”的数据，文件中只有 ${known.length} 行。`,
    );
  }
  const labels = [...new Map(known.toReversed().map((label) => [keyOf(label), label])).values()];
  if (labels.length === 1)
    throw invalid(`“${target}” is the same in every training row.`, `“${target}”在所有训练行中都相同。`);
  const text = rows.find(({ label }) => typeof label === "string");
  if (!text) return labels.length > 2 ? null : labels.sort((a, b) => Number(a) - Number(b));
  if (labels.length <= MAX_CLASSES) return labels.sort((a, b) => (String(a) < String(b) ? -1 : 1));
  throw invalid(
    `“${target}” is not a number in row ${text.row}, and has more than ${MAX_CLASSES} classes. Name the target with --target.`,
    `“${target}”在第 ${text.row} 行不是数字，且类别超过 ${MAX_CLASSES} 个。请用 --target 指定目标列。`,
  );
}

/** The file's rows with the training file's columns, in that order. */
function alignTo(train: Dataset, file: Dataset, name: string): Dataset["rows"] {
  if (file.rows.length === 0) throw invalid(`The ${name} file has no rows.`, "文件中没有数据行。");
  const places = train.columns.map((heading, column) => {
    const place = file.columns.findIndex((other) => nameKey(other) === nameKey(heading));
    if (place < 0) throw invalid(`The ${name} file lacks the column “${heading}”.`, `文件缺少“${heading}”列。`);
    const isText = ({ values }: { values: Value[] }, at: number): boolean => typeof values[at] === "string";
    const stray = train.rows.some((row) => isText(row, column))
      ? undefined
      : file.rows.find((row) => isText(row, place));
    if (!stray) return place;
    throw invalid(
      `Row ${stray.row} of the ${name} file has “${stray.values[place]}” for “${heading}”, which holds only numbers in training.`,
      `第 ${stray.row} 行的“${heading}”是“${stray.values[place]}”，而训练文件中此列只有数字。`,
    );
  });
  return file.rows.map((row) => ({ ...row, values: places.map((place) => row.values[place] ?? null) }));
}

function measure(
  classes: Value[] | null,
  rows: { label: Value; score: number; said: Value }[],
): TableEvaluation["metrics"] {
  if (rows.length === 0) return { rows: 0 };
  const scores = rows.map((row) => row.score);
  if (!classes)
    return {
      rows: rows.length,
      rmse: rootMeanSquaredError(
        scores,
        rows.map((row) => Number(row.label)),
      ),
    };
  const [said, actual] = [rows.map((row) => keyOf(row.said)), rows.map((row) => keyOf(row.label))];
  const common = { rows: rows.length, accuracy: accuracy(said, actual) };
  const each = classes.map((label) => classScores(said, actual, keyOf(label)));
  if (classes.length > 2) return { ...common, macro_f1: each.reduce((sum, { f1 }) => sum + f1, 0) / each.length };
  const positive = classes[1] ?? null;
  return {
    ...common,
    positive,
    ...each[1],
    auc: areaUnderCurve(
      scores,
      actual.map((label) => Number(label === keyOf(positive))),
    ),
  };
}
