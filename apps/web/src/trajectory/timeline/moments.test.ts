import { expect, test } from "vitest";
import { levelRange, levelsWithGaps } from "./moments";

const moment = (day, level, ...sources) => ({
  day,
  sources,
  estimates: { "tool-use": level === null ? null : { level, low: level - 8, high: level + 8 } },
});

test("the line starts at the first level, breaks after a silent year and still shows today", () => {
  const moments = [
    moment("2020-01-10", null, "self"),
    moment("2020-03-01", 50, "observation"),
    moment("2021-02-28", 51),
    moment("2021-03-31", 52),
    moment("2022-05-01", 60, "observation"),
    moment("2024-01-31", 61),
    moment("2024-02-10", 62),
  ];
  expect(levelsWithGaps(moments, "tool-use")).toEqual([null, 50, 51, null, 60, null, 62]);
});

test("the axis holds every interval, and a missing level does not pull it to zero", () => {
  const moments = [moment("2020-01-10", null), moment("2020-03-01", 45), moment("2020-04-01", 75)];
  expect(levelRange(moments, 20)).toEqual({ min: 20, max: 100 });
});
