import Papa from "papaparse";

// Simulated exports in each tool's layout. `questions` are headings, and a response is
// { id, time, email?, answers }, with its time as 2026-03-05 14:30:00 and "" for no answer.

export const IP = "203.0.113.9";

export const toCsv = (rows, delimiter = ",") => `${Papa.unparse(rows, { delimiter })}\r\n`;

const qualtricsHead = [
  "StartDate",
  "EndDate",
  "Status",
  "IPAddress",
  "Finished",
  "ResponseId",
  "RecipientEmail",
  "LocationLatitude",
];
const codesOf = (questions) => questions.map((_, at) => `Q2_${at + 1}`);
const qualtricsRow = ({ id, time, email = "", answers, status = "0", finished = "1" }) => [
  ...[time, time, status, IP, finished, `R_${id}`, email, "42.4019"],
  ...answers.map((answer) => (answer === "" ? "-99" : answer)),
];
const limeRow = ({ id, time, email = "", answers, finished = "1" }) => [
  id,
  finished === "1" ? time : "",
  "1",
  "en",
  "tok3n",
  email,
  ...answers,
];
const limeCodes = ["id", "submitdate", "lastpage", "startlanguage", "token", "email"];
const limeTexts = ["Response ID", "Date submitted", "Last page", "Start language", "Access code", "Email address"];

export const EXPORTS = {
  wenjuanxing: (questions, responses) => [
    [
      "序号",
      "提交答卷时间",
      "所用时间",
      "来源",
      "来源详情",
      "来自IP",
      "1、您的邮箱",
      ...questions.map((text, at) => (at ? text : `2、请评价—${text} `)),
    ],
    ...responses.map(({ id, time, email, answers }) => [
      ...[id, time.replaceAll("-", "/"), "61秒", "微信", "N/A", `${IP}(某省-某市)`, email || "(空)"],
      ...answers.map((answer) => (answer === "" ? "(跳过)" : answer)),
    ]),
  ],
  "google-forms": (questions, responses) => [
    ["Timestamp", "Username", ...questions.map((text) => `How true is it? [${text}]`)],
    ...responses.map(({ time, email = "", answers }) => [`${time.replaceAll("-", "/")} GMT+0`, email, ...answers]),
  ],
  "microsoft-forms": (questions, responses) => [
    [
      "ID",
      "Start time",
      "Completion time",
      "Email",
      "Name",
      ...questions.map((text) => `${text.replace(" ", "\u00a0")}\n`),
    ],
    ...responses.map(({ id, time, email, answers }) => [id, time, time, email || "anonymous", "", ...answers]),
  ],
  qualtrics: (questions, responses, timeZone?: string) => [
    [...qualtricsHead, ...codesOf(questions)],
    [...qualtricsHead.map((name) => `The ${name}`), ...questions.map((text) => `How true is it? - ${text}`)],
    [...qualtricsHead, ...codesOf(questions)].map((ImportId) => JSON.stringify({ ImportId, timeZone })),
    ...responses.map(qualtricsRow),
  ],
  "qualtrics 2016": (questions, responses) => [
    [...qualtricsHead, ...codesOf(questions)],
    [...qualtricsHead, ...questions.map((text) => `How true is it?-${text}`)],
    [...qualtricsHead, ...codesOf(questions)].map((name) => `{'ImportId': '${name}'}`),
    ...responses.map(qualtricsRow),
  ],
  "qualtrics legacy": (questions, responses) =>
    [
      [...qualtricsHead.map((_, at) => `V${at + 1}`), ...codesOf(questions)],
      [...qualtricsHead, ...questions.map((text) => `How true is it?-${text}`)],
      ...responses.map(qualtricsRow),
    ].map((cells) => [...cells, ""]),
  limesurvey: (questions, responses) => [
    [...limeTexts, ...questions.map((text) => `How true is it? [${text}]`)],
    ...responses.map(limeRow),
  ],
  "limesurvey with codes": (questions, responses) => [
    [
      ...limeCodes.map((code, at) => `${code}. ${limeTexts[at]}`),
      ...questions.map((text, at) => `Q1[SQ${at}]. How true is it? [${text}]`),
    ],
    ...responses.map(limeRow),
  ],
  "wide-table": (questions, responses) => [
    ["Email", "Date", ...questions],
    ...responses.map(({ time, email = "", answers }) => [email, time, ...answers]),
  ],
};
