import { expect, test } from "vitest";
import { readTeaching } from "./read-teaching";
import { file, OPTIONS, refusalOf, withoutNumbers } from "./testing/read-sample";

async function termsOf(labels, options = {}) {
  const bytes = file("term,course,class,staff_id,class_size", ...labels.map((label) => `${label},Maths,A,T1,30`));
  const parsed = await readTeaching(bytes, { ...OPTIONS, termStartMonths: [1, 7], ...options });
  return withoutNumbers(parsed).map(({ term }) => term.start);
}

test("a term given as a date follows the column's date order, which is asked for only if it matters", async () => {
  expect(await termsOf(["05/09/2026", "25/03/2026"])).toEqual(["2026-07-01", "2026-01-01"]);
  expect(await termsOf(["03/04/2026"])).toEqual(["2026-01-01"]);
  expect(await refusalOf(termsOf(["05/09/2026"]))).toMatch(/Set the date order/);
  expect(await termsOf(["05/09/2026"], { dateOrder: "month-first" })).toEqual(["2026-01-01"]);
});

test("a class size is a whole number, so its mark sets off thousands", async () => {
  const sizes = ['"1,200"', "1.200", "30.0", "12.5", "12.500"];
  const bytes = file("term,course,class,staff_id,class_size", ...sizes.map((size) => `2026-09,Maths,A,T1,${size}`));
  const { rows, problems } = await readTeaching(bytes, { ...OPTIONS, termStartMonths: [1, 7] });
  expect(rows.map(({ classSize }) => classSize)).toEqual([1200, 1200, 30]);
  expect(problems.map(({ row }) => row)).toEqual([5, 6]);
});
