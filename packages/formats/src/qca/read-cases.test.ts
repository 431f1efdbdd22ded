import { expect, test } from "vitest";
import { openFile } from "../file/open-file";
import { writeXlsx } from "../write-xlsx";
import { readCases } from "./read-cases";

const read = async (text, choices = {}) => readCases(await openFile("cases.csv", Buffer.from(text)), choices);
const columns = [
  { name: "X1", values: [0.2, 1], fault: null },
  { name: "Y", values: [0.75, 0], fault: null },
];

test.each([
  ["a heading that is not known", "land,X1,Y\nNorth,0.2,0.75\nSouth,1,0"],
  ["no heading over the names, as R writes", '"","X1","Y"\n"North",0.2,0.75\n"South",1,0'],
  ["a title, semicolons and decimal commas", "Our units;;\n\ncase;X1;Y\nNorth;0,2;0,75\nSouth;1;0"],
  ["the names last, and a repeated header", "X1,Y,单位\n0.2,0.75,North\nX1,Y,单位\nyes,FALSE,South"],
])("reads a table with %s", async (_, text) => {
  expect(await read(text)).toMatchObject({ cases: ["North", "South"], columns, leftOut: [] });
});

test("reads a workbook", async () => {
  const blob = await writeXlsx(
    ["case", "X1", "Y"],
    [
      ["North", 0.2, 0.75],
      ["South", 1, 0],
    ],
  );
  const file = await openFile("cases.xlsx", new Uint8Array(await blob.arrayBuffer()));
  expect(await readCases(file)).toMatchObject({ cases: ["North", "South"], columns });
  await expect(readCases(file, { sheet: "Other" })).rejects.toThrow('no sheet "Other"');
});

test("numbers name the cases only under a heading such as id, or when chosen", async () => {
  expect(await read("id,X1,Y\n007,0.2,0.75\n8,1,0")).toMatchObject({ cases: ["007", "8"], columns });
  expect(await read("X1,Y\n0.2,0.75\n1,0")).toMatchObject({ cases: ["row 2", "row 3"], columns });
  expect(await read("X1,year,Y\n0.2,2020,0.75\n1,2020,0", { caseColumn: "year" })).toMatchObject({
    cases: ["2020", "2020 (row 3)"],
    columns,
  });
});

test("a missing value stays missing, a slip is named, and other columns are accounted for", async () => {
  const table = await read("case,A,B,note,password\nn,NA,0.2,good,1\ns,,O.4,poor,2\nw,1,1,,3");
  expect(table.columns[0]).toEqual({ name: "A", values: [null, null, 1], fault: null });
  expect(table.columns[1].fault.en).toMatch(/^Row 3, case "s": B "O.4" is not a number/);
  expect(table.leftOut.map(({ name }) => name)).toEqual(["note", "password"]);
});

test.each([
  ["0.2,0.75\n1,0", "needs a header"],
  ["case,A,Y\n", "no cases"],
  ["case,A,Y\nn,1,0\nTotal,1,0", 'Row 3: case "Total" is a summary'],
  ["case,A,A,Y\nn,1,0,1", 'Two columns are headed "A"'],
  ["case,A,Y\nn,1,0\ns,0,5,1", "Row 3: There are 4 cells"],
])("refuses %j", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
