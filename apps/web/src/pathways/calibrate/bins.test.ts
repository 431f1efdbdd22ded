import { expect, test } from "vitest";
import { binValues } from "./bins";

test("every value falls in the one bin that starts at or below it", () => {
  for (const values of [[0, 0.3, 0.3, 0.7, 1], [-40, 5, 1200], [7, 7], [0]]) {
    const bins = binValues(values);
    expect(bins.length).toBeLessThanOrEqual(13);
    expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(values.length);
    for (const { from, to, count } of bins) expect(values.filter((one) => one >= from && one < to)).toHaveLength(count);
  }
});
