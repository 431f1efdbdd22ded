import { expect, test } from "vitest";
import { homeOf, mayOpen, menuFor } from "./pages";

const menuIds = (reader: Parameters<typeof menuFor>[0]) => menuFor(reader).map(({ id }) => id);

test("each role starts at its own page, and the most senior role decides", () => {
  expect(homeOf({ roles: ["observer"] })).toBe("observations");
  expect(homeOf({ roles: ["teacher", "observer"] })).toBe("trajectory");
  expect(homeOf({ roles: ["teacher", "head"] })).toBe("cohorts");
  expect(homeOf({ roles: [] })).toBeUndefined();
});

test("a head opens a shared interview by its link, without an entry in the menu", () => {
  expect(mayOpen({ roles: ["head"] }, "interviews")).toBe(true);
  expect(menuIds({ roles: ["head"] })).not.toContain("interviews");
  expect(mayOpen({ roles: ["head"] }, "people")).toBe(false);
});

test("moderation is in the menu of whoever has the permission", () => {
  expect(menuIds({ roles: ["teacher"], moderates: true })).toContain("moderation");
  expect(menuIds({ roles: ["teacher"], moderates: false })).not.toContain("moderation");
});
