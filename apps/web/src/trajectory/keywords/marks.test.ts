import { expect, test } from "vitest";
import { markChanges, markLevels } from "./marks";

function scores(...levels) {
  return levels.map((level, index) => ({
    id: `keyword-${index}`,
    basis: level === null ? "unknown" : "rated",
    estimate: level === null ? null : { level, low: level - 8, high: level + 8 },
    use: 0,
  }));
}

test("strong and weak are measured from the mean of rated keywords alone", () => {
  const [inferred, ...rest] = scores(10, 70, 64, 56, 50, null);
  const marks = markLevels([{ ...inferred, basis: "inferred" }, ...rest]).map(({ mark }) => mark);
  expect(marks).toEqual(["inferred", "strong", "typical", "typical", "weak", "unknown"]);
});

test("a first level is new, and not a rise from zero", () => {
  const changes = [8, 3, -1, -5, null, null];
  const marked = markChanges(
    scores(58, 53, 49, 45, 60, null).map((score, index) => ({ ...score, change: changes[index] })),
  );
  expect(marked.map(({ mark }) => mark)).toEqual(["rise", "rise", "steady", "fall", "new", "unknown"]);
});

test("when everything rises, only the ten largest gains are picked out", () => {
  const risen = scores(...Array(15).fill(60)).map((score, index) => ({ ...score, change: 5 + index }));
  expect(markChanges(risen).map(({ mark }) => mark)).toEqual([...Array(5).fill("rise"), ...Array(10).fill("leap")]);
});
