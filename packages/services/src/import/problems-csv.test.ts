import { expect, test } from "vitest";
import { problemsCsv } from "./problems-csv";

test("a reason that starts with the file's own text cannot run as a formula, in either language", () => {
  expect(problemsCsv([{ row: 7, text: { en: "=1+1 is too long.", zh: "=1+1过长。" } }])).toEqual({
    en: `row,reason\r\n7,"'=1+1 is too long."\r\n`,
    zh: `行号,原因\r\n7,"'=1+1过长。"\r\n`,
  });
});
