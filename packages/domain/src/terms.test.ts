import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, dayFromNumber } from "./calendar";
import {
  aTermBefore,
  DEFAULT_TERM_START_MONTHS,
  termAfter,
  termBefore,
  termMiddle,
  termOf,
  termsBetween,
} from "./terms";

test("terms are half-years by default", () => {
  expect(termOf("2025-06-30", DEFAULT_TERM_START_MONTHS)).toEqual({ start: "2025-01-01", end: "2025-06-30" });
  expect(termOf("2025-07-01", DEFAULT_TERM_START_MONTHS)).toEqual({ start: "2025-07-01", end: "2025-12-31" });
});

test("a term may run across the new year, or last a whole year", () => {
  expect(termOf("2024-01-15", [9, 3])).toEqual({ start: "2023-09-01", end: "2024-02-29" });
  expect(termOf("2024-09-01", [9])).toEqual({ start: "2024-09-01", end: "2025-08-31" });
});

test("whatever the start months, terms cover the calendar with no gap or overlap", () => {
  const days = fc.integer({ min: 0, max: 40_000 }).map(dayFromNumber);
  const startMonths = fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1 });
  fc.assert(
    fc.property(days, startMonths, (day, months) => {
      const term = termOf(day, months);
      expect(term.start <= day && day <= term.end).toBe(true);
      expect(months).toContain(Number(term.start.slice(5, 7)));
      expect(termAfter(day, months).start).toBe(addDays(term.end, 1));
      expect(termBefore(day, months).end).toBe(addDays(term.start, -1));
    }),
    { seed: 1 },
  );
});

test("a term that overlaps a period by one day is among its terms", () => {
  const starts = termsBetween("2024-06-30", "2025-01-01", [1, 7]).map(({ start }) => start);
  expect(starts).toEqual(["2024-01-01", "2024-07-01", "2025-01-01"]);
});

test("the middle of a term is a whole day, rounded down", () => {
  expect(termMiddle({ start: "2025-01-01", end: "2025-06-30" })).toBe("2025-04-01");
  expect(termMiddle({ start: "2025-01-01", end: "2025-01-04" })).toBe("2025-01-02");
});

test("a term before is the same way into the previous term, from its first day to its last", () => {
  expect(aTermBefore("2027-01-01", [1, 7])).toBe("2026-07-01");
  expect(aTermBefore("2026-12-31", [1, 7])).toBe("2026-06-30");
  expect(aTermBefore("2027-01-31", [2, 9])).toBe("2026-08-31");
  expect(aTermBefore("2026-10-15", [9])).toBe("2025-10-15");
});
