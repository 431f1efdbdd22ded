import { inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { Laplacian } from "./laplacian";
import { seededRandom } from "./random";
import { dot } from "./vectors";

const SIZE = 60;
const random = seededRandom(1);

const SHAPES = [
  ["a chain", (node) => [node - 1]],
  ["a star", () => [0]],
  ["a tangle", (node) => [random.integer(node), random.integer(node), random.integer(node)]],
];

function rowsOf(size, linksOf) {
  const rows = Array.from({ length: size }, () => new Map());
  const add = (row, column, value) => rows[row].set(column, (rows[row].get(column) ?? 0) + value);
  for (let node = 1; node < size; node++) {
    for (const other of linksOf(node)) {
      for (const row of [node, other]) for (const column of [node, other]) add(row, column, row === column ? 1 : -1);
    }
  }
  return rows;
}

test.each(SHAPES)("the trace of %s with more nodes than probes is within 1%% of its entries' sum", (_, linksOf) => {
  const rows = rowsOf(1000, linksOf);
  const laplacian = new Laplacian(rows);
  const entries = rows.reduce((sum, _, node) => sum + laplacian.inverseEntry(node, 2), 0);
  expect(Math.abs(laplacian.inverseTrace(1)(2) / entries - 1)).toBeLessThan(0.01);
});

test.each(SHAPES)(
  "the inverse's diagonal, trace and form are the dense one's for %s, at every shift from the least",
  (_, linksOf) => {
    const rows = rowsOf(SIZE, linksOf);
    const laplacian = new Laplacian(rows);
    const b = Float64Array.from(rows, (_, node) => node - (SIZE - 1) / 2);
    const [traceAt, formAt] = [laplacian.inverseTrace(0.05), laplacian.inverseForm(b, 0.05)];
    for (const shift of [0.05, 3]) {
      const dense = new Matrix(
        rows.map((row, at) => rows.map((_, to) => (row.get(to) ?? 0) + (at === to ? shift : 0))),
      );
      const expected = inverse(dense).diag();
      const x = inverse(dense)
        .mmul(Matrix.columnVector([...b]))
        .to1DArray();
      expect([formAt(shift).value / dot(b, x), formAt(shift).squaredLength / dot(x, x)]).toEqual([
        expect.closeTo(1, 9),
        expect.closeTo(1, 9),
      ]);
      const errors = expected.map((value, node) =>
        Math.abs(value - 1 / (SIZE * shift) - laplacian.inverseEntry(node, shift)),
      );
      const tolerance = 1e-4 / Math.min(1, shift);
      expect(Math.max(...errors)).toBeLessThan(10 * tolerance);
      expect(Math.abs(inverse(dense).trace() - 1 / shift - traceAt(shift))).toBeLessThan(SIZE * tolerance);
    }
  },
);
