import { expect, test } from "vitest";
import { seededRandom } from "./random";
import { estimateSeverities } from "./severity";

const lesson = (scores) => Object.entries(scores).map(([rater, score]) => ({ rater, score }));
const byRater = (lessons) =>
  Object.fromEntries(estimateSeverities(lessons, 8).map((one) => [one.rater, { ...one, ...one.interval() }]));

test("a gap of ten points is split between two raters, and shrunk less as lessons add up", () => {
  const after = (count) => byRater(Array.from({ length: count }, (_, level) => lesson({ a: level, b: level + 10 })));
  expect(after(1).a.severity).toBeGreaterThan(0);
  expect(after(1).a.severity).toBeLessThan(3);
  expect(after(1).a.low).toBeLessThan(0);
  expect(after(50).a.severity).toBeCloseTo(5, 1);
  expect(after(50).b).toMatchObject({ severity: expect.closeTo(-5, 1), lessons: 50, groupSize: 2 });
});

test("raters are compared through a chain of shared lessons, and never without one", () => {
  const lessons = [{ a: 40, b: 50 }, { b: 70, c: 80 }, { x: 10, y: 10 }, { alone: 5 }];
  const { a, b, c, x, alone } = byRater(Array(40).fill(lessons).flat().map(lesson));
  expect([a, b, c, x].map((one) => Math.round(one.severity) + 0)).toEqual([10, 0, -10, 0]);
  expect([a.group === c.group, a.group === x.group, alone]).toEqual([true, false, undefined]);
});

test("about 95% of intervals hold the true severity, though each rater sees lessons of a different standard", () => {
  const random = seededRandom(1);
  const held = [];
  for (let college = 0; college < 60; college++) {
    const truth = Array.from({ length: 12 }, () => random.normal(0, 6));
    const average = truth.reduce((a, b) => a + b) / truth.length;
    const lessons = Array.from({ length: 48 }, (_, index) => {
      const level = 5 * (index % 12) + random.normal(0, 10);
      const pair = [index % 12, (index + 1 + Math.floor(index / 12)) % 12];
      return pair.map((rater) => ({ rater: String(rater), score: level - truth[rater] + random.normal(0, 10) }));
    });
    for (const { rater, interval } of estimateSeverities(lessons, 8)) {
      const { low, high } = interval();
      held.push(low <= truth[rater] - average && truth[rater] - average <= high);
    }
  }
  const coverage = held.filter(Boolean).length / held.length;
  expect(coverage).toBeGreaterThan(0.92);
  expect(coverage).toBeLessThan(0.98);
});
