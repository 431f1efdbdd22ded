import fc from "fast-check";
import { expect, test } from "vitest";
import { bitsWhere } from "./bits";
import { Deadline } from "./deadline";
import { smallestCovers } from "./list-covers";
import { coverWithin } from "./smallest-cover";

const COLUMNS = 12;

test("on charts of several words, the search finds exactly the smallest subsets that cover", () => {
  // Each row is the set of columns that cover it, so a subset covers the chart if it meets every row.
  const row = fc.uniqueArray(fc.nat(COLUMNS - 1), { minLength: 2, maxLength: 6 });
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 80, size: "max" }), (rows) => {
    const masks = rows.map((ids) => ids.reduce((mask, id) => mask | (1 << id), 0));
    const covers = [...Array(2 ** COLUMNS).keys()].filter((subset) => masks.every((mask) => mask & subset));
    const sizeOf = (subset) => subset.toString(2).replaceAll("0", "").length;
    const size = Math.min(...covers.map(sizeOf));

    const columns = [...Array(COLUMNS).keys()].map((id) => ({ id, rows: bitsWhere(rows, (ids) => ids.includes(id)) }));
    const [chart, deadline] = [{ open: bitsWhere(rows, () => true), columns }, Deadline.after(1, () => 0)];
    const subsetOf = (cover) => cover.reduce((mask, { id }) => mask | (1 << id), 0);
    const smallest = covers.filter((subset) => sizeOf(subset) === size);
    expect(coverWithin(chart, size - 1, deadline)).toBeNull();
    expect(smallest).toContain(subsetOf(coverWithin(chart, size, deadline)));
    expect([...smallestCovers(chart, size, deadline)].map(subsetOf).sort((a, b) => a - b)).toEqual(smallest);
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});
