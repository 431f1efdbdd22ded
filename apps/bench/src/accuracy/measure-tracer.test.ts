import { simulateCollege } from "@teachline/simulation/simulate-college";
import { expect, test } from "vitest";
import { measureTracer } from "./measure-tracer";
import { spreadsheetLevels } from "./spreadsheet";

test("at the middle of the ranges, the untrained tracer errs at most 0.85 as much as the best spreadsheet", async () => {
  const college = simulateCollege({ seed: 7001, teachers: 500, from: "2025-01-01", to: "2026-12-31" });
  const { pairs, ratio, coverage } = await measureTracer(college);
  expect(pairs).toBeGreaterThan(1400);
  expect(ratio).toBeLessThanOrEqual(0.85);
  expect(coverage).toBeGreaterThan(0.72);
  expect(coverage).toBeLessThan(0.88);
});

test("each spreadsheet method gives the mean of its rows and the mean of its sittings", () => {
  const rows = (day, source, ...values) =>
    values.map((value) => ({ day, source, rater: "", target: "tool-use", value }));
  const self = [...rows("2026-09-01", "self", 100, 50), ...rows("2026-03-01", "self", 25)];
  const observed = [...rows("2026-10-01", "observation", 0, 50, 100), ...rows("2026-04-01", "observation", 10)];
  expect(spreadsheetLevels([...self, ...observed])).toEqual({
    latestSelf: [75, 75],
    latestObservation: [50, 50],
    meanObservation: [40, 30],
    meanEverything: [335 / 7, 40],
  });
  expect(spreadsheetLevels(self)).toBeNull();
});
