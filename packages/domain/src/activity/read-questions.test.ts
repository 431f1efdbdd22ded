import { expect, test } from "vitest";
import { toItem, toQuestion } from "./question";
import { readQuestions } from "./read-questions";

const single = (text, options, ...correct) => ({ type: "single", text, options, correct });
const multiple = (...parts) => ({ ...single(...parts), type: "multiple" });

test.each([
  ["1. Unit of current?\nA. Volt\nB. Ampere\nAnswer: B", single("Unit of current?", ["Volt", "Ampere"], 1)],
  ["1) Unit of current? a) Volt b) Ampere Ans: (b).", single("Unit of current?", ["Volt", "Ampere"], 1)],
  ["1、电流的单位是（ ）A.伏特B.安培 答案：B", single("电流的单位是（ ）", ["伏特", "安培"], 1)],
  [
    "１．电流的单位\r\nＡ．伏特　Ｂ．安培\r\n【答案】Ｂ\r\n【解析】A. 是电压的单位",
    single("电流的单位", ["伏特", "安培"], 1),
  ],
  ["第1题 电流的单位是（ B ）。\n（A）伏特\n（B）安培", single("电流的单位是（ ）。", ["伏特", "安培"], 1)],
  [
    "1. Which conduct?\nA. Iron\nB. Wood\nC. Copper\nAnswers: C and A",
    multiple("Which conduct?", ["Iron", "Wood", "Copper"], 0, 2),
  ],
  ["1.（多选题）导体有\nA、铁\nB、木\n正确答案:A", multiple("导体有", ["铁", "木"], 0)],
  ["二、多项选择题\n1. 导体有 A. 铁 B. 木", multiple("导体有", ["铁", "木"])],
  ["1. Copper conducts.\nAnswer: True", single("Copper conducts.", ["True", "False"], 0)],
  ["1. 木头导电。（×）", single("木头导电。（ ）", ["对", "错"], 1)],
  ["1. A、B、C三点中电位最高的是 A. 甲 B. 乙", single("A、B、C三点中电位最高的是", ["甲", "乙"])],
  [
    "1. Carrots give vitamin A. Why?\nA. Not B. Really\nB. Carotene",
    single("Carrots give vitamin A. Why?", ["Not B. Really", "Carotene"]),
  ],
  ["1. Given P(A), find P(B)\nA. 0.5\nB. 1", single("Given P(A), find P(B)", ["0.5", "1"])],
  ["1.220V 属于\nA. 高压\nB. 低压", single("220V 属于", ["高压", "低压"])],
  ["1. Why choose wire of\n4.5 mm?", { type: "text", text: "Why choose wire of\n4.5 mm?", options: [], correct: [] }],
  ["1. [number] How many hours?", { type: "number", text: "How many hours?", options: [], correct: [] }],
  ["1. 【评分】难度 A. 易 B. 中 C. 难", { type: "rating", text: "难度", options: ["易", "中", "难"], correct: [] }],
])("%j is read, and survives being stored as an item", (pasted, question) => {
  expect(readQuestions(pasted)).toMatchObject({ questions: [{ question }], problems: [] });
  expect(toQuestion(toItem(question))).toEqual(question);
});

test("a topic holds until the next one", () => {
  const { questions } = readQuestions("1. One\n\n# Safety\n2. Two\n3. Three\n知识点：电路\n1. 四");
  expect(questions.map(({ line, topic }) => [line, topic])).toEqual([
    [1, ""],
    [4, "Safety"],
    [5, "Safety"],
    [7, "电路"],
  ]);
});

test.each([
  ["2. Q\nA. x\nB. y\nAnswer: C", "letters from A to B"],
  ["2. Q\nA. x\nB. y\nAnswer:", "letters from A to B"],
  ["2. Q\nA. x\nB. y\nD. z", "Option D is out of order"],
  ["2. Q\nB. y\nC. z", "Option B is out of order"],
  ["2. Q\nA. x", "at least two"],
  ["2. Q\nA.\nB. y", "is empty"],
  ["2.\nA. x\nB. y", "no text"],
  ["2. Q\nAnswer: 42", "Only a question with options"],
  ["2. [single] Q A. x B. y Answer: AB", "only one right answer"],
  ["2. Q A. x B. y Answer: A\nNext A. x B. y Answer: B", "number missing"],
])("%j is refused by its line, and its neighbour is still read", (pasted, reason) => {
  const { questions, problems } = readQuestions(`1. Fine\n\n${pasted}`);
  expect(questions).toHaveLength(1);
  expect(problems).toEqual([{ line: 3, text: { en: expect.stringContaining(reason), zh: expect.any(String) } }]);
});

test("text before the first number is not dropped in silence", () => {
  expect(readQuestions("Unit?\nA. x\nB. y")).toMatchObject({ questions: [], problems: [{ line: 1 }] });
});
