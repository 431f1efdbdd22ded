import { workbook } from "./workbooks";

export const STUDENTS = [
  ["学生甲", "20260001"],
  ["学生乙", "20260002"],
];

/** Each item is its title and then the time at which each student did it, if they did. */
function chaoxingSheet(items, { title = "焊接工艺", className = "焊接1班" } = {}) {
  return [
    [title],
    [null],
    ["学生姓名", "学号/工号", "班级", ...items.flatMap(([name]) => [name, null, null]), "平均分"],
    [null, null, null, ...items.flatMap(() => ["成绩", "提交时间", "状态"])],
    ...STUDENTS.map((student, at) => [
      ...student,
      className,
      ...items.flatMap(([, ...times]) => (times[at] ? ["87.5", times[at], "已完成"] : [null, null, "未交"])),
      "87.5",
    ]),
  ];
}

export function chaoxing(sheets, about = {}) {
  const marks = [
    ["综合成绩"],
    [null],
    ["序号", "学生姓名", "学号/工号", "综合成绩"],
    ...STUDENTS.map((one, at) => [at + 1, ...one, 90]),
  ];
  const details = Object.entries(sheets).map(([name, items]) => [name, chaoxingSheet(items, about)]);
  return workbook({ 综合成绩: marks, ...Object.fromEntries(details) });
}

/** Each session has a `title`, the numbers of its `questions`, and how its students `signedIn`. */
export function rainClassroom(sessions) {
  const ids = STUDENTS.map(([name, id]) => [id, name]);
  const summary = [
    [null, null, ...sessions.map(({ title }) => title)],
    [
      "学号",
      "姓名",
      "课堂总分(满分40.0分)",
      `签到次数（开课${sessions.length}次）`,
      "到课率",
      "弹幕总次数",
      "投稿总次数",
    ],
    ...ids.map((student) => [...student, 30, 2, "100%", 0, 0]),
  ];
  const sheets = sessions.map(({ title, questions = [], signedIn = "扫二维码" }, at) => [
    `课堂${at + 1}`,
    [
      [title],
      ["学号", "姓名", "签到信息", "课堂互动信息", null, "题目详情"],
      [null, null, "签到方式", "弹幕次数", "投稿次数", ...questions.map((number) => `第${number}题`)],
      ...ids.map((student) => [...student, signedIn, 0, 0, ...questions.map(() => "未答题")]),
    ],
  ]);
  return workbook({ 数据汇总: summary, ...Object.fromEntries(sheets) });
}
