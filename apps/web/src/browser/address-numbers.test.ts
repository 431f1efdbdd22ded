import { expect, test } from "vitest";
import { idIn, pageIn } from "./address-numbers";

test("a page number that the server would refuse gives the first page", () => {
  expect(["3", "0", "-1", "1.5", "9999999", "x"].map(pageIn)).toEqual([3, 1, 1, 1, 1, 1]);
});

test("an id is a whole number that the database can hold", () => {
  expect(["7", "999999999", "", "0", "07", "1e3", "9999999999"].flatMap((text) => idIn(text) ?? [])).toEqual([
    7, 999_999_999,
  ]);
});
