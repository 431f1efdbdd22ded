import { isEmpty, isWithin, without } from "./bits";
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

/** Some cover, by always taking the widest column. */
export function greedyCover(chart: Chart, deadline: Deadline): Column[] {
  const cover: Column[] = [];
  for (let left = chart; !isEmpty(left.open); left = afterTaking(left, cover.slice(-1))) {
    deadline.spend(left.columns.length * 10);
    cover.push(widestFirst(left.columns)[0] as Column);
  }
  return cover;
}

/** A cover of at most `budget` columns, by branch and bound, or null if there is none. */
export function coverWithin(chart: Chart, budget: number, deadline: Deadline, start?: Prices): Column[] | null {
  deadline.spend(chart.columns.length * 10);
  if (isEmpty(chart.open)) return budget >= 0 ? [] : null;
  if (budget <= 0) return null;
  if (budget === 1) {
    const whole = chart.columns.find(({ rows }) => isWithin(chart.open, rows));
    return whole ? [whole] : null;
  }

  const reduced = { open: chart.open, columns: undominated(chart.columns, deadline) };
  const forced = essentials(reduced);
  if (forced.length > 0) {
    const rest = coverWithin(afterTaking(reduced, forced), budget - forced.length, deadline, start);
    return rest && [...forced, ...rest];
  }

  const { value, prices } = lowerBound(reduced, budget, start, deadline);
  if (exceeds(value, budget)) return null;
  let columns = reduced.columns.filter((column) => !exceeds(value + reducedCost(column, prices), budget));
  const choices = fewestChoices({ open: chart.open, columns })
    .map((column) => ({ column, cost: reducedCost(column, prices) }))
    .sort((a, b) => a.cost - b.cost);
  for (const { column } of choices) {
    // Once a column has failed, no later branch needs it.
    columns = columns.filter((other) => other !== column);
    const rest = coverWithin(chartOf(without(chart.open, column.rows), columns), budget - 1, deadline, prices);
    if (rest) return [column, ...rest];
  }
  return null;
}
