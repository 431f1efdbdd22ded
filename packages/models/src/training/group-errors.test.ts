import { expect, test } from "vitest";
import { groupErrors } from "./group-errors";

test("a flattered group shows a positive error, and four teachers stay hidden however many rows they have", () => {
  const groupOf = (teacher) => (teacher < 5 ? "North" : teacher < 10 ? "East" : "Annex");
  const predictions = Array.from({ length: 14 * 6 }, (_, row) => {
    const teacher = row % 14;
    const candidate = groupOf(teacher) === "North" ? 58 : 50;
    return { teacher, observed: 50, candidate, inUse: 0, covered: { candidate: candidate === 50, inUse: false } };
  });
  expect(groupErrors(predictions, "candidate", groupOf, 1)).toEqual({
    groups: [
      { name: "East", teachers: 5, rmse: 0, signedError: { mean: 0, low: 0, high: 0 }, coverage: 1 },
      { name: "North", teachers: 5, rmse: 8, signedError: { mean: 8, low: 8, high: 8 }, coverage: 0 },
    ],
    hiddenGroups: 1,
  });
});
