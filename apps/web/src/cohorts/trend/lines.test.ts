import { expect, test } from "vitest";
import { groupLines, pointsOf, standsAlone } from "./lines";

const trendOf = (means) => means.map((mean) => ({ means: [1, mean], counts: [9, mean === null ? 0 : 4] }));
const groups = (count) =>
  Array.from({ length: count }, (_, i) => ({ key: `${i}`, label: `${i}`, trend: trendOf([50]) }));

test("no two of twelve groups look alike", () => {
  const lines = groupLines(groups(12), 1, undefined);
  expect(new Set(lines.map(({ color, dashed }) => `${color} ${dashed}`)).size).toBe(12);
  expect(lines.every(({ weight }) => weight === "normal")).toBe(true);
});

test("highlighting a group fades the others and changes no colour", () => {
  const lines = groupLines(groups(3), 1, "1");
  expect(lines.map(({ weight }) => weight)).toEqual(["faded", "strong", "faded"]);
  expect(lines.map(({ color }) => color)).toEqual(groupLines(groups(3), 1, undefined).map(({ color }) => color));
});

test("more than twelve groups are all drawn, as a crowd behind the highlighted one", () => {
  const lines = groupLines(groups(13), 1, "12");
  expect(lines.map(({ weight }) => weight)).toEqual([...Array(12).fill("crowd"), "strong"]);
});

test("a month without levels stays a gap, and one between two gaps gets a dot", () => {
  const points = pointsOf(trendOf([0, null, 50, 51, null, 52]), 1);
  expect(points.map(({ mean }) => mean)).toEqual([0, null, 50, 51, null, 52]);
  expect(points.map((_, index) => standsAlone(points, index))).toEqual([true, false, false, false, false, true]);
});
