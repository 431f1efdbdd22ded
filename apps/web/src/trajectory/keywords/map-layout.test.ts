import { KEYWORDS } from "@teachline/domain/keywords";
import { expect, test } from "vitest";
import { layOutMap, placeToward } from "./map-layout";

const ids = KEYWORDS.map(({ id }) => id);
const edges = KEYWORDS.map(({ id }, index) => ({ from: id, to: KEYWORDS[(index * 7 + 3) % KEYWORDS.length].id }));
const { places, columns, rows } = layOutMap(ids, edges);

test("every keyword has a cell of its own inside the map", () => {
  expect(places.map(({ id }) => id)).toEqual(ids);
  for (const a of places) {
    expect([a.x >= 0.5, a.x <= columns - 0.5, a.y >= 0.5, a.y <= rows - 0.5]).not.toContain(false);
    expect(places.filter((b) => Math.abs(a.x - b.x) < 1 && Math.abs(a.y - b.y) < 1)).toEqual([a]);
  }
});

test("the order and direction of the edges do not move a keyword", () => {
  const turned = edges.toReversed().map(({ from, to }) => ({ from: to, to: from }));
  expect(layOutMap(ids, turned).places).toEqual(places);
});

test("keywords linked in rings end up about one cell apart", () => {
  function totalLength(laidOut) {
    const at = new Map(laidOut.map((place) => [place.id, place]));
    return edges.reduce(
      (sum, { from, to }) => sum + Math.hypot(at.get(from).x - at.get(to).x, at.get(from).y - at.get(to).y),
      0,
    );
  }
  expect(totalLength(places)).toBeLessThan(1.5 * edges.length);
});

test("the arrow keys reach every keyword", () => {
  const reached = new Set([places[0]]);
  for (const from of reached) {
    for (const step of [-1, 1]) {
      reached.add(placeToward(places, from, [step, 0]) ?? from);
      reached.add(placeToward(places, from, [0, step]) ?? from);
    }
  }
  expect(reached.size).toBe(KEYWORDS.length);
});
