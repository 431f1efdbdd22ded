import { expect, test } from "vitest";
import { openFile } from "./file/open-file";
import { readLabelledTable } from "./read-labelled-table";
import { file } from "./testing/read-sample";

const read = async (bytes, ...rest) => readLabelledTable(await openFile("x.csv", bytes), ...rest);
const content = ({ columns, target, rows }) => [columns, target, rows.map(({ values, label }) => [...values, label])];

test("a title, semicolons, decimal commas and empty rows make no difference", async () => {
  const clean = await read(file("size,colour,y", "1.5,red,yes", "?,,no"));
  expect(content(clean)).toEqual([
    ["size", "colour"],
    "y",
    [
      [1.5, "red", "yes"],
      [null, null, "no"],
    ],
  ]);
  expect(content(await read(file("My data", "", "size;colour;y", '"1,5"; red;yes', "", "NA;;no")))).toEqual(
    content(clean),
  );
});

test("the target may be any column, and one that is not there is named", async () => {
  const bytes = file("a,b,c", "1,2,3");
  expect(content(await read(bytes, "A"))).toEqual([["b", "c"], "a", [[2, 3, 1]]]);
  await expect(read(bytes, "income")).rejects.toThrow(/income/);
  expect(content(await read(bytes, "income", { mayLackTarget: true }))[2]).toEqual([[1, 2, 3, null]]);
});
