import fc from "fast-check";
import { expect, test } from "vitest";
import { outline } from "./outline";
import { MAX_PASSAGE_CHARS } from "./outline/paragraphs";

const headings = (...lines: string[]) =>
  outline(lines.join("\n")).sections.map(({ level, title }) => `${level} ${title}`);
const passages = (...lines: string[]) => outline(lines.join("\n")).passages.map(({ text }) => text);

test("sentences point into the text and at their innermost section", () => {
  const text = "写在前面。\n\n# 钳工\n\n## 划线\n\n1. <u>先划线，**再**锯削。</u>量具用后归位。";
  const { sections, passages } = outline(text);
  expect(sections).toEqual([
    { title: "钳工", level: 1, start: text.indexOf("# 钳工") },
    { title: "划线", level: 2, start: text.indexOf("## 划线") },
  ]);
  expect(passages.map(({ start, end, section, text: read }) => [text.slice(start, end), read, section])).toEqual([
    ["写在前面。", "写在前面。", null],
    ["先划线，**再**锯削。", "先划线，再锯削。", 1],
    ["量具用后归位。", "量具用后归位。", 1],
  ]);
});

test("plain headings nest by their kind, whichever kind is the outer", () => {
  expect(
    headings(
      "前言",
      "本书供实训用。",
      "项目一 车削",
      "模块一 外圆",
      "任务一 对刀",
      "先对刀。",
      "任务二 安装 Windows 10",
      "再装机。",
      "项目二铣削",
      "铣平面。",
    ),
  ).toEqual(["1 前言", "1 项目一 车削", "2 模块一 外圆", "3 任务一 对刀", "3 任务二 安装 Windows 10", "1 项目二铣削"]);
  expect(
    headings(
      "Chapter 1",
      "Hand Tools",
      "1.1 Files",
      "Hold it level.",
      "1.1.1 Care",
      "Brush it.",
      "1.2 Saws",
      "Go slowly.",
      "CHAPTER TWO: Lathes",
    ),
  ).toEqual(["1 Chapter 1 Hand Tools", "2 1.1 Files", "3 1.1.1 Care", "2 1.2 Saws", "1 CHAPTER TWO: Lathes"]);
});

test.each([
  "第三章介绍了电路，并给出例题",
  "第一节课先认识量具",
  "第二课堂活动安排",
  "任务一般由组长分配",
  "Chapter 3 shows how to wire it",
  "2.5 倍额定载荷",
  "第十条 学校应当开设实训课。",
])("%s is not a heading", (line) => expect(headings(line)).toEqual([]));

test.each([
  ["leaders", ["第一章 电路……1", "第一节 电源 ........ 2", "第二章 电机……9"]],
  ["page numbers", ["第一章 电路\t1", "第一节 电源\t2", "习题 7", "第二章 电机\t9"]],
  ["nothing but titles", ["第一章 电路", "第一节 电源", "第二章 电机"]],
])("a table of contents with %s gives no chapters and no sentences", (_, entries) => {
  const book = ["目 录", ...entries, "第一章 电路", "第一节 电源", "电源提供电能。", "第二章 电机", "电机输出转矩。"];
  expect(headings(...book)).toEqual(["1 第一章 电路", "2 第一节 电源", "1 第二章 电机"]);
  expect(passages(...book)).toEqual(["电源提供电能。", "电机输出转矩。"]);
});

test("a syllabus of bare chapter titles keeps them", () => {
  expect(headings("第一章 电路", "第二章 电机", "第三章 照明")).toHaveLength(3);
});

test("wrapped lines are rejoined, across page numbers and running heads too", () => {
  const page = (number: number) => [
    "电工基础",
    "第一章 电路",
    ...(number > 1 ? ["能合闸送电。"] : []),
    "检修之前必须断开电源并挂上警示牌，两人互相核",
    "对线路编号，确认所有人员都已经离开现场之后才",
    `- ${number} -`,
  ];
  const book = [1, 2, 3, 4].flatMap(page).concat("能合闸送电。");
  expect(headings(...book)).toEqual(["1 第一章 电路"]);
  expect(passages(...book)).toEqual(
    Array(4).fill(
      "检修之前必须断开电源并挂上警示牌，两人互相核对线路编号，确认所有人员都已经离开现场之后才能合闸送电。",
    ),
  );
  expect(passages("Lock the panel before you", "start work. Tools", "", "Meters")).toEqual([
    "Lock the panel before you start work.",
    "Tools",
    "Meters",
  ]);
});

test("markup, code and lists of links are left out, and text that looks like a tag is not", () => {
  expect(
    passages(
      "<style>\n#title { color: red }\n</style><!-- a note\n# not a heading -->",
      "- [Lesson 1](#lesson-1)<br>",
      "::: tip",
      "```\n# a comment\n```",
      'Read <a href="x">the</a> [manual](a_(b).md) &amp; sign.![photo](p.png)',
      "---",
      "| Tool | Use |",
      "",
      "Stop if a<b and c>d.",
    ),
  ).toEqual(["Read the manual & sign.", "Tool", "Use", "Stop if a<b and c>d."]);
});

test("any text gives ordered, bounded sentences whose ends are where they say", () => {
  const pieces = [
    "\n",
    "\n\n",
    " ",
    "# ",
    "第一章",
    "1.1 A",
    "<u>",
    "<br>",
    "<!--",
    "-->",
    "[a](b)",
    "*",
    "|",
    "。",
    "，",
    "Go. ",
    "12",
    "𠮷",
    "电".repeat(300),
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: "max" }), (text) => {
      let reached = 0;
      for (const passage of outline(text).passages) {
        expect(passage.start).toBeGreaterThanOrEqual(reached);
        expect(passage.text.length).toBeLessThanOrEqual(MAX_PASSAGE_CHARS);
        expect(text.charAt(passage.start) + text.charAt(passage.end - 1)).toBe(
          passage.text[0] + passage.text.slice(-1),
        );
        reached = passage.end;
      }
    }),
    { seed: 7, numRuns: 100 },
  );
});

test("a chapter keeps its heading when its running head repeats the title beside a page number", () => {
  const chapter = (title: string, first: number) => [
    title,
    ...[1, 2, 3].flatMap((page) => ["先断电再检修。", `${title} ${first + page}`]),
  ];
  const book = [...chapter("第一章 电路", 0), ...chapter("第二章 电机", 3)];
  expect(headings(...book)).toEqual(["1 第一章 电路", "1 第二章 电机"]);
  expect(passages(...book)).toEqual(Array(6).fill("先断电再检修。"));
});

test("a table's rows that repeat with the same hours are not running heads", () => {
  expect(passages(...Array(3).fill("雨课堂在线测验\t2"))).toEqual(Array(3).fill("雨课堂在线测验 2"));
  expect(passages(...Array(3).fill("雨课堂在线测验\n2"))).toEqual(Array(3).fill("雨课堂在线测验"));
});

test("a marked line that is too long for a heading is read as prose, to its end", () => {
  const line = `# ${"电".repeat(199)}😀。最后一句。`;
  expect(headings(line)).toEqual([]);
  expect(passages(line).at(-1)).toBe("最后一句。");
});
