import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { augment, oversample } from "./augment";

const variants = (clauses, synonymOf) => {
  const random = seededRandom(1);
  return new Set(Array.from({ length: 300 }, () => augment(clauses, synonymOf, random).join(" ")));
};

test("a variant has a word replaced, a synonym inserted or two words swapped", () => {
  expect(variants([["keep", "promises"]], (word) => ({ keep: "honour" })[word])).toEqual(
    new Set([
      "honour promises",
      "honour keep promises",
      "keep honour promises",
      "keep promises honour",
      "promises keep",
    ]),
  );
});

test("clauses change places whole", () => {
  const clauses = ["a b c", "x y z"].map((clause) => clause.split(" "));
  expect(variants(clauses, (word) => (word === "a" ? "A" : undefined))).toContain("x y z A b c");
});

test("a word without synonyms is left as it is", () => {
  expect(variants([["alone"]], () => undefined)).toEqual(new Set(["alone"]));
});

test("rare classes grow towards the largest, evenly and within the limit", () => {
  const copies = oversample([[..."aaaaaaaa"], [..."bcde"], ["f"], []], 3, seededRandom(1));
  expect(copies.sort().join("")).toBe("bcdefff");
});
