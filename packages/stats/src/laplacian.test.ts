import { inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { Laplacian } from "./laplacian";
import { seededRandom } from "./random";
import { dot } from "./vectors";

const SIZE = 60;
const random = seededRandom(1);

test.each([
  ["a chain", (node) => [node - 1]],
  ["a star", () => [0]],
  ["a tangle", (node) => [random.integer(node), random.integer(node), random.integer(node)]],
])("the inverse's diagonal and form are the dense one's for %s, at every shift from the least", (_, linksOf) => {
  const rows = Array.from({ length: SIZE }, () => new Map());
  const add = (row, column, value) => rows[row].set(column, (rows[row].get(column) ?? 0) + value);
  for (let node = 1; node < SIZE; node++) {
    for (const other of linksOf(node)) {
      for (const row of [node, other]) for (const column of [node, other]) add(row, column, row === column ? 1 : -1);
    }
  }
  const b = Float64Array.from(rows, (_, node) => node - (SIZE - 1) / 2);
  const [diagonalAt, formAt] = [new Laplacian(rows).inverseDiagonal(0.05), new Laplacian(rows).inverseForm(b, 0.05)];
  for (const shift of [0.05, 3]) {
    const dense = new Matrix(rows.map((row, at) => rows.map((_, to) => (row.get(to) ?? 0) + (at === to ? shift : 0))));
    const expected = inverse(dense).diag();
    const x = inverse(dense)
      .mmul(Matrix.columnVector([...b]))
      .to1DArray();
    expect([formAt(shift).value / dot(b, x), formAt(shift).squaredLength / dot(x, x)]).toEqual([
      expect.closeTo(1, 9),
      expect.closeTo(1, 9),
    ]);
    const errors = diagonalAt(shift).map((value, node) => Math.abs(expected[node] - 1 / (SIZE * shift) - value));
    expect(Math.max(...errors)).toBeLessThan(1e-4 / shift);
  }
});
