import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { toLevelEstimate } from "./level-estimate";
import { withinScale } from "./projection";

test("the interval around a well-known mean rating reaches the true level that the scale's end hides", () => {
  const random = seededRandom(1);
  for (const truth of [8, 20, 50, 80, 92]) {
    const ratings = Array.from({ length: 50_000 }, () => withinScale(truth + 16 * random.normal()));
    const mean = ratings.reduce((sum, rating) => sum + rating) / ratings.length;
    const { level, low, high } = toLevelEstimate(mean, 0);
    expect(level).toBe(mean);
    expect(Math.abs((truth > 50 ? high : low) - truth)).toBeLessThan(0.6);
  }
});

test("at and beyond the ends, the interval stays on the scale", () => {
  expect(toLevelEstimate(104, 25)).toMatchObject({ level: 100, high: 100 });
  expect(toLevelEstimate(0, 25)).toMatchObject({ level: 0, low: 0 });
});
