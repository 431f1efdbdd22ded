import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addDays,
  dayAt,
  dayFromNumber,
  dayNumber,
  earlier,
  later,
  monthEnd,
  monthStart,
  monthsBetween,
} from "./calendar";

test("days are numbered from 1970-01-01", () => {
  expect(["1969-12-31", "1970-01-01", "2000-01-01"].map(dayNumber)).toEqual([-1, 0, 10_957]);
});

test("a day survives the trip through its number, and days sort as their numbers do", () => {
  const number = fc.integer({ min: -20_000, max: 60_000 });
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(dayNumber(dayFromNumber(a))).toBe(a);
      expect(earlier(dayFromNumber(a), dayFromNumber(b))).toBe(dayFromNumber(Math.min(a, b)));
      expect(later(dayFromNumber(a), dayFromNumber(b))).toBe(dayFromNumber(Math.max(a, b)));
    }),
    { seed: 1 },
  );
});

test("adding days crosses leap days and years", () => {
  expect(addDays("2024-02-28", 1)).toBe("2024-02-29");
  expect(addDays("2100-02-28", 1)).toBe("2100-03-01");
  expect(addDays("2025-01-01", -1)).toBe("2024-12-31");
});

test("months are counted from the one holding the day, however long it is", () => {
  expect(monthStart("2025-01-31", 1)).toBe("2025-02-01");
  expect(monthStart("2025-01-31", -13)).toBe("2023-12-01");
  expect(["2024-02-10", "2025-02-01", "2025-12-31"].map(monthEnd)).toEqual(["2024-02-29", "2025-02-28", "2025-12-31"]);
});

test("the months between two days include both of theirs", () => {
  expect(monthsBetween("2024-11-30", "2025-01-01")).toEqual(["2024-11-01", "2024-12-01", "2025-01-01"]);
  expect(monthsBetween("2025-02-01", "2025-01-31")).toEqual([]);
});

test("one instant falls on different days in different zones", () => {
  const instant = new Date("2025-12-31T16:00:00Z");
  expect(dayAt(instant, "Asia/Shanghai")).toBe("2026-01-01");
  expect(dayAt(instant, "UTC")).toBe("2025-12-31");
});

test("midnight moves with summer time", () => {
  expect(dayAt(new Date("2025-07-01T23:30:00Z"), "Europe/London")).toBe("2025-07-02");
  expect(dayAt(new Date("2025-01-01T23:30:00Z"), "Europe/London")).toBe("2025-01-01");
});
