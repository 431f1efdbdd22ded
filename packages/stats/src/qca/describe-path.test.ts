import { expect, test } from "vitest";
import { describePaths } from "./describe-path";
import { nearestPaths } from "./nearest-path";
import { analysed, inputOf, SMALL } from "./testing/inputs";

const analysis = analysed(inputOf(SMALL));
const [model] = analysis.parsimonious.models;
const [c, ab] = ["C", "A*B"].map((wanted) => model.terms.findIndex(({ term }) => term === wanted));

test("each case has its place in a path's plot", () => {
  const { paths, unexplained } = describePaths(analysis, model);
  expect(paths[c]).toMatchObject({ typical: [2, 3], deviant: [5] });
  expect(paths[ab].points.slice(0, 5)).toEqual([
    { case: 0, x: 0.8, y: 0.9, role: "typical" },
    { case: 1, x: 0.7, y: 0.6, role: "deviant-in-degree" },
    { case: 2, x: 0.1, y: 1, role: "other-path" },
    { case: 3, x: 0.1, y: 0.9, role: "other-path" },
    { case: 4, x: 0.2, y: 0.1, role: "irrelevant" },
  ]);
  expect([unexplained, paths[ab].points[7].role]).toEqual([[7], "unexplained"]);
});

test("the nearest path lacks the fewest conditions, and then by the least", () => {
  expect(nearestPaths(analysis, model, 4)[0]).toEqual({
    path: ab,
    membership: 0.2,
    has: [{ condition: "A", present: true, membership: 0.9 }],
    lacks: [{ condition: "B", present: true, membership: 0.2 }],
    shortfall: expect.closeTo(0.3),
  });
  expect(nearestPaths(analysis, model, 9).map(({ path }) => path)).toEqual([c, ab]);
  expect(nearestPaths(analysis, model, 0)[0]).toMatchObject({ path: ab, lacks: [] });
});
