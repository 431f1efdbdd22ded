import fc from "fast-check";
import { expect, test } from "vitest";
import { readFileName, readLabels } from "./read-labels";

test("labels are found in any order, on one line or several, as text, Markdown or a table's cells", () => {
  const labels = {
    teacher: ["Teacher", "Staff ID", "访谈对象", "被访谈人"],
    interviewer: ["Interviewer", "访谈人"],
    date: ["DATE", "访谈日期"],
  };
  const values = { teacher: "007", interviewer: "Observer One", date: "2026年3月5日" };
  const styles = [
    (a, b) => `${a}: ${b}`,
    (a, b) => `${a}：${b}`,
    (a, b) => `**${a}:** ${b}`,
    (a, b) => `| ${a} | ${b} |`,
    (a, b) => `\n${a}\n\n${b}`,
  ];
  fc.assert(
    fc.property(
      fc.shuffledSubarray(Object.keys(values), { minLength: 3 }),
      fc.nat(),
      fc.constantFrom(...styles),
      fc.constantFrom("\n", "\n\n", "　", ", "),
      (fields, nth, style, gap) => {
        const lines = fields.map((field) => style(labels[field][nth % labels[field].length], values[field]));
        expect(readLabels(`Notes\n${lines.join(gap)}\nShe teaches welding.`)).toEqual({
          teacher: [values.teacher],
          interviewer: [values.interviewer],
          date: [values.date],
        });
      },
    ),
    { seed: 4 },
  );
});

test("a file's name gives its date and its words, without folders or counts", () => {
  expect(readFileName("T9/Teacher Two_2026.3.5 (2).docx")).toEqual({
    date: "2026-3-5",
    phrases: ["Teacher Two", "Teacher", "Two"],
  });
  expect(readFileName("T001访谈记录20260305.pdf")).toEqual({ date: "2026-03-05", phrases: ["T001"] });
});
