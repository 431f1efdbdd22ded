import { mean, quantileSorted, standardDeviation } from "simple-statistics";

/** A table of numbers in row-major order. NaN is a missing value. */
export type Rows = { features: Float32Array; featureCount: number };

export type Scaling = "min-max" | "z-score";

/** A value is held between `low` and `high`, or is `fill` if missing, and then becomes (value - offset) / scale. */
type Column = { fill: number; low: number; high: number; offset: number; scale: number; flagsMissing: boolean };

/** What was learned from the training rows, as plain JSON. */
export type Preprocessing = { columns: Column[] };

export type PreprocessingOptions = { scaling?: Scaling; fences?: boolean };

/** Infinite where the quartiles are equal. */
export type Fences = { low: number; high: number };

/** The largest share of a column that the mean may silently stand in for. */
const IMPUTATION_CAP = 0.1;

const BLOCK_ROWS = 256;

export function rowCount({ features, featureCount }: Rows): number {
  const count = features.length / featureCount;
  if (!Number.isInteger(count)) throw new Error(`${features.length} values do not make rows of ${featureCount}.`);
  return count;
}

/** The box plot's fences (equation 2): Q1 - 1.5 IQR and Q3 + 1.5 IQR. Outliers lie outside them. */
export function fencesOf(sorted: number[]): Fences {
  return fencesAround(quantileSorted(sorted, 0.25), quantileSorted(sorted, 0.75));
}

/** As `fencesOf`, for values too many to list: each distinct one, in rising order, with how often it occurs. */
export function fencesOfCounts(counts: { value: number; count: number }[]): Fences {
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  function valueAt(index: number): number {
    let passed = 0;
    for (const { value, count } of counts) {
      passed += count;
      if (passed > index) return value;
    }
    throw new Error("Fences need at least one value.");
  }
  function quartile(share: number): number {
    const place = (total - 1) * share;
    return quantileSorted([valueAt(Math.floor(place)), valueAt(Math.ceil(place))], place % 1);
  }
  return fencesAround(quartile(0.25), quartile(0.75));
}

function fencesAround(lower: number, upper: number): Fences {
  // With equal quartiles, as on a rating scale or in a rare category, every other value would be an outlier.
  const reach = upper > lower ? 1.5 * (upper - lower) : Number.POSITIVE_INFINITY;
  return { low: lower - reach, high: upper + reach };
}

/**
 * Fits the paper's equations 1 to 3: mean imputation, fences and scaling. Give it the training rows alone.
 * An outlier is moved to its fence, because a row that needs a prediction cannot be dropped. A column with more gaps
 * than the cap gains a companion that marks them, so that a model can tell "unknown" from "average".
 */
export function fitPreprocessing(training: Rows, options: PreprocessingOptions = {}): Preprocessing {
  const count = rowCount(training);
  return { columns: sortedColumns(training).map((sorted) => fitColumn(sorted, count, options)) };
}

/** `overCap` columns have their gaps marked as unknown. In the others, `fill` stands in for them unmarked. */
export type ColumnReport = { missing: number; overCap: boolean; fill: number | null; outliers: number };

/** What `fitPreprocessing` finds in each column of these rows, and does about it. */
export function describePreprocessing(training: Rows): ColumnReport[] {
  const count = rowCount(training);
  return sortedColumns(training).map((sorted) => {
    const { fill, low, high } = fitColumn(sorted, count, {});
    return {
      missing: count - sorted.length,
      overCap: isOverCap(sorted.length, count),
      fill: sorted.length > 0 ? fill : null,
      outliers: sorted.filter((value) => value < low || value > high).length,
    };
  });
}

/** Each column's values that are not missing. */
function sortedColumns(rows: Rows): number[][] {
  const count = rowCount(rows);
  return Array.from({ length: rows.featureCount }, (_, column) => {
    const values = Float32Array.from({ length: count }, (_, row) => {
      return rows.features[row * rows.featureCount + column] as number;
    });
    return [...values.filter(Number.isFinite).sort()];
  });
}

function isOverCap(known: number, count: number): boolean {
  return count - known > IMPUTATION_CAP * count;
}

function fitColumn(sorted: number[], count: number, options: PreprocessingOptions): Column {
  if (sorted.length === 0) return { fill: 0, low: 0, high: 0, offset: 0, scale: 1, flagsMissing: false };
  const { scaling = "z-score", fences = true } = options;
  const limits = fences ? fencesOf(sorted) : { low: Number.NEGATIVE_INFINITY, high: Number.POSITIVE_INFINITY };
  const held = sorted.map((value) => Math.min(Math.max(value, limits.low), limits.high));
  const [low, high] = [held[0] as number, held.at(-1) as number];
  const fill = mean(held);
  const spread = scaling === "min-max" ? high - low : standardDeviation(held);
  return {
    fill,
    low,
    high,
    offset: scaling === "min-max" ? low : fill,
    scale: high > low ? spread : 1,
    flagsMissing: isOverCap(sorted.length, count),
  };
}

/** How many features a row has after preprocessing. */
export function preprocessedWidth({ columns }: Preprocessing): number {
  return columns.length + columns.filter((column) => column.flagsMissing).length;
}

/**
 * The scaled columns in their order, then a 0 or 1 for each column that marks its gaps. Nothing is missing.
 * They overwrite `spare` if it has room, since fresh memory costs as much as the work.
 */
export function preprocess(preprocessing: Preprocessing, rows: Rows, spare?: Float32Array): Rows {
  const { columns } = preprocessing;
  if (rows.featureCount !== columns.length) {
    throw new Error(`The rows have ${rows.featureCount} features, but the training rows had ${columns.length}.`);
  }
  const count = rowCount(rows);
  const width = preprocessedWidth(preprocessing);
  const size = count * width;
  const features = spare && spare.length >= size ? spare.subarray(0, size).fill(0) : new Float32Array(size);
  // A block of rows is widened in one go, and stays in the cache: reading float32 values one by one is much slower.
  const given = new Float64Array(Math.min(count, BLOCK_ROWS) * columns.length);
  for (let first = 0; first < count; first += BLOCK_ROWS) {
    const some = rows.features.subarray(first * columns.length, (first + BLOCK_ROWS) * columns.length);
    given.set(some);
    const block = features.subarray(first * width, (first + BLOCK_ROWS) * width);
    let flagColumn = columns.length;
    for (const [column, { fill, low, high, offset, scale, flagsMissing }] of columns.entries()) {
      for (let from = column, row = 0; from < some.length; from += columns.length, row += width) {
        let value = given[from] as number;
        if (value < low) value = low;
        else if (value > high) value = high;
        else if (Number.isNaN(value)) {
          value = fill;
          if (flagsMissing) block[row + flagColumn] = 1;
        }
        block[row + column] = (value - offset) / scale;
      }
      if (flagsMissing) flagColumn++;
    }
  }
  return { features, featureCount: width };
}
