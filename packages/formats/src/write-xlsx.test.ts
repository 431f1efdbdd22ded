import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { writeXlsx } from "./write-xlsx";

async function readBack(...table: Parameters<typeof writeXlsx>) {
  return readSheet(Buffer.from(await (await writeXlsx(...table)).arrayBuffer()), { trim: false });
}

test("numbers stay numbers, and what is missing is an empty cell", async () => {
  expect(await readBack(["a", "b", "c", "d"], [[-1.5, null, Number.NaN, 0]])).toEqual([
    ["a", "b", "c", "d"],
    [-1.5, null, null, 0],
  ]);
});

test.each([
  "=1+1",
  "@SUM(A1)",
  "007",
  "11010519491231002",
  "1e5",
  "2026-03-01",
  "<b>王&amp;</b>]]>",
  " padded ",
  "two\nlines 😀",
  "constructor",
  "__proto__",
])("%j comes back as the same text, in a heading too", async (text) => {
  expect(await readBack([text], [[text]])).toEqual([[text], [text]]);
});

test("control characters and text that looks like their escape survive", async () => {
  const text = "a\u0000b\u0007c\r\nd_x0041_";
  const [, [stored] = []] = await readBack(["text"], [[text]]);
  expect(stored).toBe(text);
});

test("text longer than a cell holds is cut, and says so", async () => {
  const [, [fits, cut] = []] = await readBack(["a", "b"], [["x".repeat(32_767), "y".repeat(32_768)]]);
  expect(fits).toBe("x".repeat(32_767));
  expect(cut).toBe(`${"y".repeat(32_766)}…`);
});

test("a table with no rows keeps its headings, and one too long for Excel is refused", async () => {
  expect(await readBack(["a"], [])).toEqual([["a"]]);
  await expect(writeXlsx(["a"], new Array(1_048_576).fill([1]))).rejects.toThrow("Export it as CSV");
});
