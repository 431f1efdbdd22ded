import { expect, test } from "vitest";
import { changeToShow } from "./movement";

test("standing still is shown only for someone who was rated in the meantime", () => {
  expect(changeToShow(0.01, "2026-11-18", "2026-07-02")).toBe(0.01);
  expect(changeToShow(0.01, "2026-07-02", "2026-07-02")).toBeNull();
});

test("a level that other evidence has moved shows its change, with no new rating of its own", () => {
  expect(changeToShow(-3.2, "2026-06-02", "2026-07-02")).toBe(-3.2);
});
