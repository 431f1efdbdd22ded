import { KEYWORDS } from "@teachline/domain/keywords";
import { expect, test } from "vitest";
import { courseMatcher } from "./match-courses";
import { recommend } from "./recommend";
import { STARTER_CATALOGUE } from "./store-starter-catalogue";

const keyword = (id, level, more = {}) => ({
  id,
  dimension: "one",
  importance: 0.5,
  use: 0,
  basis: level === null ? "unknown" : "rated",
  estimate: level === null ? null : { level, low: level - 10, high: level + 10 },
  ...more,
});
const offers = ["a", "b", "c"].flatMap((id) =>
  ["basic", "intermediate", "advanced"].map((level) => ({
    id: `${level} ${id}`,
    kind: "course",
    level,
    keywords: [id],
    available: true,
  })),
);
const advise = (keywords, more = {}) =>
  recommend({ keywords, outlook: {}, offers, taken: [], mentored: [], goals: [], ...more }).map(
    (one) => one.entryId ?? `${one.action} ${one.keyword}`,
  );

test("a weak keyword gets basic work, a middling one the next step, a strong one advanced work and an unknown one an assessment", () => {
  expect(advise([keyword("d", null), keyword("c", 80), keyword("b", 55), keyword("a", 30)])).toEqual([
    "basic a",
    "intermediate b",
    "advanced c",
    "assessment d",
  ]);
});

test("a keyword that nobody rated is called weak only if its whole interval is", () => {
  expect(advise([keyword("a", 35, { basis: "inferred" })])).toEqual(["assessment a"]);
  expect(advise([keyword("a", 25, { basis: "inferred" })])).toEqual(["basic a"]);
});

test("a mentor is suggested only for a weak keyword that someone offers", () => {
  expect(advise([keyword("a", 30), keyword("b", 55)], { mentored: ["b"] })).not.toContain("mentor b");
  expect(advise([keyword("a", 30)], { mentored: ["a"] })).toEqual(["basic a", "mentor a"]);
});

test("completed training leads to the next level, and training under way to nothing more", () => {
  expect(advise([keyword("a", 30)], { taken: [{ entryId: "basic a", underWay: false }] })).toEqual(["intermediate a"]);
  expect(advise([keyword("a", 30)], { taken: [{ entryId: "basic a", underWay: true }] })).toEqual([]);
});

test("a falling forecast or a goal brings a keyword forward", () => {
  const keywords = [keyword("a", 30), keyword("b", 34, { dimension: "two" })];
  expect(advise(keywords)[0]).toBe("basic a");
  expect(advise(keywords, { outlook: { two: -6 } })[0]).toBe("basic b");
  expect(advise(keywords, { goals: ["b"] })[0]).toBe("basic b");
});

test("the starter set has basic training for every keyword, and outlines in both languages", () => {
  const tagged = (entries) => [...new Set(entries.flatMap((entry) => entry.keywords))].sort();
  const all = KEYWORDS.map(({ id }) => id).sort();
  expect(tagged(STARTER_CATALOGUE)).toEqual(all);
  expect(tagged(STARTER_CATALOGUE.filter(({ level }) => level === "basic"))).toEqual(all);
  for (const { outline } of STARTER_CATALOGUE)
    expect(outline.zh.split("\n")).toHaveLength(outline.en.split("\n").length);
});

test("a teacher needs one seat for each weak or strong dimension or a middling lowest one, and none where they are booked or unknown", () => {
  const match = courseMatcher(STARTER_CATALOGUE.map((entry) => ({ ...entry, id: entry.code, available: false })));
  const levels = [30, 75, null];
  expect(match(levels, [], [])).toEqual(["platform-basics", "course-as-a-team"]);
  expect(match(levels, ["platform-basics"], ["first-videos"])).toEqual(["classroom-tools"]);
  expect(match([60, null, 50], [], [])).toEqual(["projects-with-employers"]);
});
