import { expect, test } from "vitest";
import { writeCsv } from "./write-csv";

test("numbers stay numbers, null is blank, and separators are quoted", () => {
  expect(
    writeCsv(
      ["a", "b", "c"],
      [
        [-1.5, null, "007"],
        ['x "y"', "x,y", "x;=1"],
      ],
    ),
  ).toBe('a,b,c\r\n-1.5,,007\r\n"x ""y""","x,y","x;=1"\r\n');
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t1", "  =1", "＝1", "=1\n+2"])(
  "%j stays text, in a heading too",
  (text) => {
    expect(writeCsv([text], [[text]])).toBe(`"'${text}"\r\n`.repeat(2));
  },
);
