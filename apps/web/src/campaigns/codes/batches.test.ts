import { expect, test } from "vitest";
import { inBatches } from "./batches";

test("batches keep classes whole and in order, and one over the limit stands alone", () => {
  const classes = [40, 60, 1, 250, 30].map((size) => ({ size }));
  expect(inBatches(classes, 100).map((batch) => batch.map(({ size }) => size))).toEqual([[40, 60], [1], [250], [30]]);
});
