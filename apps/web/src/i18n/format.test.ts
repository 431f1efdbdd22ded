import { afterEach, expect, test, vi } from "vitest";
import { formatIn } from "./format";

afterEach(() => vi.unstubAllEnvs());

test.each(["Pacific/Honolulu", "UTC", "Pacific/Kiritimati"])("a day stays the same day in %s", (zone) => {
  vi.stubEnv("TZ", zone);
  expect(formatIn("en").day("2026-01-01")).toBe("1 Jan 2026");
  expect(formatIn("zh").day("2026-12-31")).toBe("2026年12月31日");
  expect(formatIn("en").month("2026-01-01")).toBe("Jan 2026");
});

test("a term names its year once, unless it spans two", () => {
  const [spring, winter] = [
    { start: "2026-01-01", end: "2026-06-30" },
    { start: "2026-10-01", end: "2027-01-31" },
  ];
  expect([spring, winter].map(formatIn("en").term)).toEqual(["Jan–Jun 2026", "Oct 2026 – Jan 2027"]);
  expect([spring, winter].map(formatIn("zh").term)).toEqual(["2026年1月–6月", "2026年10月 – 2027年1月"]);
});

test("a change has a sign, unless it rounds to nothing", () => {
  expect([2.34, -0.46, -0.04].map(formatIn("en").change)).toEqual(["+2.3", "−0.5", "0.0"]);
});

test("sentences run on with a space in English and none in Chinese, leaving out those that are absent", () => {
  expect(formatIn("en").sentences("One.", false, "Two.", undefined)).toBe("One. Two.");
  expect(formatIn("zh").sentences("一。", null, "二。")).toBe("一。二。");
});

test("a moment reads on the institution's clock, wherever the reader is", () => {
  const format = formatIn("en", "Asia/Shanghai");
  expect(format.instant("2026-06-30T16:05:00Z")).toMatch(/^1 Jul 2026, 0?0:05$/);
  expect(format.instantCell("2026-06-30T16:05:00Z")).toBe("2026-07-01 00:05");
});
