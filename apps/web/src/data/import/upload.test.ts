import { expect, test } from "vitest";
import { changesAnything, type Report, uploadForm } from "./upload";

test("the form always has a mapping, and leaves out whatever is unset or off", () => {
  const file = new File(["staff_id,name"], "名册.csv");
  const form = uploadForm(file, { mapping: {} }, { dryRun: true, skipBadRows: false });
  expect(Object.fromEntries(form)).toEqual({ file, mapping: "{}", dryRun: "true" });
  expect((form.get("file") as File).name).toBe("名册.csv");
});

test("a file that only holds rows for later, or only has leavers, is still worth importing", () => {
  const report = (counts: object) => ({ added: 0, updated: 0, waiting: 0, repeated: 9, ...counts }) as Report;
  expect(changesAnything(report({}))).toBe(false);
  expect(changesAnything(report({ waiting: 1 }))).toBe(true);
  expect(changesAnything(report({ roster: { leaves: { count: 1 } } }))).toBe(true);
});
