import { type Bits, isEmpty, isWithin, without } from "./bits";
import {
  afterTaking,
  type Chart,
  type Column,
  chartOf,
  essentials,
  fewestChoices,
  undominated,
  widestFirst,
} from "./chart";
import type { Deadline } from "./deadline";
import { exceeds, lowerBound, type Prices, reducedCost } from "./lower-bound";
import { coverWithin } from "./smallest-cover";

/**
 * Every cover of `size` columns, each once, where no smaller one exists. Dominance would lose covers here, so it serves
 * only in the question asked before each step: can the rest still be covered?
 */
export function* smallestCovers(chart: Chart, size: number, deadline: Deadline, start?: Prices): Generator<Column[]> {
  deadline.spend(chart.columns.length * 10);
  if (size === 0 || isEmpty(chart.open)) {
    if (isEmpty(chart.open)) yield [];
    return;
  }
  if (size === 1) {
    for (const column of chart.columns) if (isWithin(chart.open, column.rows)) yield [column];
    return;
  }
  const forced = essentials(chart);
  if (forced.length > size) return;
  if (forced.length > 0) {
    for (const rest of smallestCovers(afterTaking(chart, forced), size - forced.length, deadline, start))
      yield [...forced, ...rest];
    return;
  }

  // The filter is sound for dominated columns too: the rest of a cover can be swapped for undominated columns, which
  // the bound has counted.
  const strong = undominated(chart.columns, deadline);
  const { value, prices } = lowerBound({ open: chart.open, columns: strong }, size, start, deadline);
  if (exceeds(value, size)) return;
  const affordable = (column: Column): boolean => !exceeds(value + reducedCost(column, prices), size);
  const helpers = strong.filter(affordable);
  let columns = chart.columns.filter(affordable);
  const hopeless: Bits[] = [];
  for (const column of widestFirst(fewestChoices({ open: chart.open, columns }))) {
    deadline.spend(columns.length);
    columns = columns.filter((other) => other !== column);
    if (hopeless.some((rows) => isWithin(column.rows, rows))) continue;
    const open = without(chart.open, column.rows);
    if (!coverWithin(chartOf(open, helpers), size - 1, deadline, prices)) hopeless.push(column.rows);
    else for (const rest of smallestCovers(chartOf(open, columns), size - 1, deadline, prices)) yield [column, ...rest];
  }
}

/** Every cover in which each column is the only one on some row. `own` holds those rows for the columns taken. */
export function* irredundantCovers(
  chart: Chart,
  deadline: Deadline,
  own: Bits[] = [],
  whole = chart.columns,
): Generator<Column[]> {
  if (isEmpty(chart.open)) {
    yield [];
    return;
  }
  let columns = chart.columns;
  for (const column of widestFirst(fewestChoices(chart))) {
    deadline.spend(columns.length * 10);
    columns = columns.filter((other) => other !== column);
    const { rows } = whole.find(({ id }) => id === column.id) as Column;
    const kept = own.map((others) => without(others, rows));
    if (kept.some(isEmpty)) continue;
    const next = chartOf(without(chart.open, rows), columns);
    for (const rest of irredundantCovers(next, deadline, [...kept, column.rows], whole)) yield [column, ...rest];
  }
}
