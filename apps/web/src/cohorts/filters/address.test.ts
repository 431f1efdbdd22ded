import { expect, test } from "vitest";
import { filterParameter, readAttributeFilters, readMonth, unitHref, writeMonth } from "./address";

test("an attribute filter survives the address, whatever its column is called", () => {
  const params = new URLSearchParams({
    page: "2",
    [filterParameter("page")]: "A&B=1",
    [filterParameter("校区")]: "北",
  });
  expect(readAttributeFilters(new URLSearchParams(params.toString()))).toEqual([
    { attribute: "page", value: "A&B=1" },
    { attribute: "校区", value: "北" },
  ]);
});

test("an empty filter is none, and a repeated one counts once", () => {
  expect(readAttributeFilters(new URLSearchParams("where.a=&where.b=1&where.b=2"))).toEqual([
    { attribute: "b", value: "2" },
  ]);
});

test("a month that cannot be falls back to the default", () => {
  expect(readMonth(writeMonth("2018-06-30"))).toBe("2018-06-01");
  for (const text of ["", "2018-13", "0001-01", "2018-06-01", "June"]) expect(readMonth(text)).toBeUndefined();
});

test("opening another unit keeps the framework, period and filters, and starts the teacher list afresh", () => {
  expect(unitHref("unit=1&framework=digcompedu&to=2018-06&where.a=b&page=4&search=li&group=7", 7)).toBe(
    "/cohorts?unit=7&framework=digcompedu&to=2018-06&where.a=b",
  );
});
