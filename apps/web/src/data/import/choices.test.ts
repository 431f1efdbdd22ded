import { expect, test } from "vitest";
import { applyChange, type Choices } from "./choices";

const made: Choices = {
  kind: "scores",
  mapping: { format: "wide-table", encoding: "gb18030", headerRow: 2, columns: { date: "When" }, settings: { a: "1" } },
};

test("a column or an answer joins the earlier ones", () => {
  expect(applyChange(applyChange(made, { columns: { rater: null } }), { settings: { b: "2" } })).toEqual({
    kind: "scores",
    mapping: { ...made.mapping, columns: { date: "When", rater: null }, settings: { a: "1", b: "2" } },
  });
});

test("another kind drops the format, columns and answers of the old one, and keeps how the bytes are read", () => {
  expect(applyChange(made, { kind: "roster" })).toEqual({
    kind: "roster",
    mapping: { encoding: "gb18030", headerRow: 2 },
  });
  expect(applyChange(made, { kind: "logs", format: "moodle-log" }).mapping.format).toBe("moodle-log");
});

test("another sheet drops the header row and the columns that were chosen in the old one", () => {
  expect(applyChange(made, { sheet: "Two" }).mapping).toEqual({
    format: "wide-table",
    encoding: "gb18030",
    sheet: "Two",
    settings: { a: "1" },
  });
});
