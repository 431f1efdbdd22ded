import { expect, test } from "vitest";
import { parseTerm } from "./parse-term";

const startOf = (label, months = [1, 7]) => parseTerm(label, months)?.start ?? null;

test.each([
  ...[
    "2026-09-01",
    "2026年9月1日",
    "2026-09",
    "2026年9月",
    "46266",
    "2026 autumn",
    "Fall 2026",
    "2026年秋季学期",
    "2026H2",
    "2026-2",
  ],
  ...[
    "2026 S2",
    "Term 2, 2026",
    "2026下半年",
    "2026-2027-1",
    "2026/27 S1",
    "2026-27 autumn",
    "2026-2027学年第一学期",
    "２０２６－２０２７－１",
  ],
])("%s is the second half of 2026", (label) => {
  expect(startOf(label)).toBe("2026-07-01");
});

test.each(["2027-1", "2027-02", "2027 Spring", "2026-2027-2", "2026-27 spring", "2026-2027学年下学期", "15/03/2027"])(
  "%s is the first half of 2027",
  (label) => expect(startOf(label)).toBe("2027-01-01"),
);

test("labels follow the institution's own terms", () => {
  expect(["2026-2027-1", "2026-2027-2", "2026 spring", "2026-1"].map((label) => startOf(label, [2, 9]))).toEqual([
    "2026-09-01",
    "2027-02-01",
    "2026-02-01",
    "2026-02-01",
  ]);
  expect(startOf("2026/27 T3", [1, 4, 9])).toBe("2027-04-01");
});

test.each(["2026", "autumn", "2026-2027", "2026-2027-3", "01/09/2026", "2026-13", "2026 winter"])(
  "%s names no one term",
  (label) => {
    expect(startOf(label)).toBeNull();
  },
);
