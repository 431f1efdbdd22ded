import { sampleFromSums } from "@teachline/stats/moments";
import { seededRandom } from "@teachline/stats/random";
import { sum } from "simple-statistics";
import { expect, test } from "vitest";
import { compareWithEarlier, compareWithUnit, spreadOf } from "./compare";

const SPREAD = { between: 100, within: 625 };
const UNIT = { count: 3000, mean: 60, variance: 725 };

test("the same gap is clear in a large class and not in a small one, however well the few agree", () => {
  expect(compareWithUnit({ count: 5, mean: 80, variance: 1 }, UNIT, SPREAD)).toMatchObject({
    points: 8.9,
    verdict: "unclear",
  });
  expect(compareWithUnit({ count: 50, mean: 80, variance: 1 }, UNIT, SPREAD)).toMatchObject({
    points: 17.8,
    verdict: "higher",
  });
  expect(compareWithUnit({ count: 50, mean: 40, variance: 1 }, UNIT, SPREAD).verdict).toBe("lower");
});

test("two points are no clear difference, even among thousands", () => {
  const { low, verdict } = compareWithUnit({ count: 9000, mean: 62, variance: 625 }, UNIT, SPREAD);
  expect([low > 0, verdict]).toEqual([true, "unclear"]);
});

test("among teachers who do not differ, under one in twenty is called different from the unit or from last term", () => {
  const random = seededRandom(11);
  const classOf = (count) => {
    const scores = Array.from({ length: count }, () => random.normal(60, 22));
    return sampleFromSums(count, sum(scores), sum(scores.map((score) => score ** 2)));
  };
  const teachers = Array.from({ length: 600 }, (_, teacher) => classOf(5 + (teacher % 40)));
  const spread = spreadOf(teachers);
  const called = (compare) => teachers.filter((own) => compare(own).verdict !== "unclear").length;
  expect(called((own) => compareWithUnit(own, UNIT, spread))).toBeLessThan(30);
  expect(called((own) => compareWithEarlier(own, classOf(own.count), spread))).toBeLessThan(30);
});
