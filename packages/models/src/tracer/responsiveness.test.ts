import { expect, test } from "vitest";
import { MODEL } from "../testing/histories";
import { measureResponsiveness } from "./responsiveness";

const drifting = (general) =>
  measureResponsiveness({
    ...MODEL.tracer,
    drift: { horizonYears: 8, spread: { general, dimension: 0, graph: 0, own: 0 } },
  });

test("a tracer that expects more drift shows a change sooner, and wobbles more", async () => {
  const [slow, quick] = [await drifting(2), await drifting(12)];
  expect(quick.adaptabilityDays).toBeLessThan(slow.adaptabilityDays / 2);
  expect(quick.stabilityPoints).toBeGreaterThan(2 * slow.stabilityPoints);
});

test("without drift it is a running mean, which is half way once there are as many new visits as old", async () => {
  const { adaptabilityDays } = await drifting(0);
  // The prior counts as a third of a visit.
  expect(adaptabilityDays / 91).toBeCloseTo(8.3, 0);
});
