import { gzipSync } from "node:zlib";
import { dayFromNumber, dayNumber } from "@teachline/domain/calendar";
import fc from "fast-check";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { READERS } from "./testing/own-layouts";
import { OPTIONS, withoutNumbers } from "./testing/read-sample";
import { STYLES, workbook, zipped } from "./testing/workbooks";

// A cell is `{ text }`, `{ word }` (whose case means nothing), `{ number }` or `{ day, seconds? }`.
const text = (...values) => fc.constantFrom(...values).map((value) => ({ text: value }));
const word = (...values) => fc.constantFrom(...values).map((value) => ({ word: value }));
const number = (min, max, per = 1) => fc.integer({ min: min * per, max: max * per }).map((n) => ({ number: n / per }));
const day = fc.integer({ min: dayNumber("2024-01-01"), max: dayNumber("2026-12-31") }).map((n) => ({ day: n }));
const time = fc.tuple(day, fc.nat(86_399)).map(([date, seconds]) => ({ ...date, seconds }));
const id = fc.constantFrom("00", "T", "2107000000000000").map((prefix) => ({ prefix }));

// Legacy encodings can be told apart only from a few words, so each row has some.
const course = text("汽车发动机故障诊断与维修", "计算机网络技术基础；实训", '电子商务 "运营", 管理实务');
const rating = { keyword: word("tool-use", "教学设计"), score: number(1, 5, 4), min: number(0, 1), max: number(5, 10) };
const TABLES = {
  roster: {
    staff_id: id,
    name: text("王小明", "李华, Ann", "欧阳晓东"),
    department: text("机电工程学院 > 数控技术系", "经济管理学院 > 会计教研室"),
    role: word("teacher", "observer; head", "教师"),
    platform_id: id,
  },
  teaching: { term: day, course, class: text("机电2501班", "Business 25-2"), staff_id: id, class_size: number(1, 300) },
  scores: {
    staff_id: id,
    date: day,
    source: word("self", "observation", "课堂观察"),
    ...rating,
    rater: text("教学督导办公室王老师", "教务处质量管理科李老师"),
  },
  logs: { staff_id: id, time, action: text("发布作业并设置截止时间", "quiz created, 创建课堂测验题目"), id },
  feedback: { staff_id: id, date: day, course, response: id, ...rating },
};

const saving = fc.record({
  container: fc.constantFrom("utf-8", "bom", "utf-16", "utf-16be", "gbk", "xlsx", "xlsx 1904"),
  packing: fc.constantFrom("plain", "gzip", "zip"),
  delimiter: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  dates: fc.constantFrom("iso", "serial", "chinese"),
  letters: fc.constantFrom("as is", "upper"),
  ...Object.fromEntries(
    ["title", "emptyRows", "spaces", "fullWidth", "decimalCommas"].map((name) => [name, fc.boolean()]),
  ),
});
const PLAINLY = { container: "utf-8", packing: "plain", delimiter: ",", newline: "\n", dates: "iso" };

function written(cell, row, how) {
  const inWorkbook = how.container.startsWith("xlsx");
  const spaced = (value) => {
    const wide = how.fullWidth ? value.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]) : value;
    return how.spaces ? ` ${wide}  ` : wide;
  };
  if ("prefix" in cell) {
    if (inWorkbook && cell.prefix === "00" && !how.spaces) return { value: row + 1, style: STYLES.threeDigits };
    return spaced(`${cell.prefix}${row + 1}`);
  }
  if ("text" in cell) return spaced(cell.text);
  if ("word" in cell) return spaced(how.letters === "upper" ? cell.word.toUpperCase() : cell.word);
  if ("number" in cell) {
    if (inWorkbook && !how.spaces) return cell.number;
    return spaced(String(cell.number).replace(".", how.decimalCommas ? "," : "."));
  }
  const serial = cell.day - dayNumber("1899-12-30") + (cell.seconds ?? 0) / 86_400;
  if (how.dates === "serial" && how.container === "xlsx 1904") return { value: serial - 1462, style: STYLES.dateTime };
  if (how.dates === "serial") return inWorkbook ? serial : written({ number: Number(serial.toFixed(8)) }, row, how);
  const clock = "seconds" in cell ? ` ${new Date(cell.seconds * 1000).toISOString().slice(11, 19)}` : "";
  const [year, month, date] = dayFromNumber(cell.day).split("-").map(Number);
  return spaced((how.dates === "chinese" ? `${year}年${month}月${date}日` : dayFromNumber(cell.day)) + clock);
}

function saved(headings, rows, how) {
  const lines = [headings.map((heading) => ({ word: heading })), ...rows]
    .map((cells, index) => cells.map((cell) => written(cell, index - 1, how)))
    .flatMap((cells) => (how.emptyRows ? [cells, cells.map(() => ""), []] : [cells]));
  if (how.title) lines.unshift(["教师数据, 2026; autumn"], []);
  const bytes = how.container.startsWith("xlsx")
    ? workbook({ Notes: [["Read me"]], Data: lines }, { date1904: how.container === "xlsx" ? "" : "1" })
    : iconv.encode(
        Papa.unparse(lines, { delimiter: how.delimiter, newline: how.newline }),
        how.container.replace("bom", "utf-8"),
        {
          addBOM: how.container === "bom" || how.container.startsWith("utf-16"),
        },
      );
  return how.packing === "gzip" ? gzipSync(bytes) : how.packing === "zip" ? zipped({ table: bytes }) : bytes;
}

test.each(Object.keys(TABLES))(
  "a table of %s reads the same however it is saved",
  async (kind) => {
    const headings = Object.keys(TABLES[kind]);
    const read = async (bytes) =>
      withoutNumbers(await READERS[kind](bytes, { ...OPTIONS, termStartMonths: [2, 9] })).map(
        ({ termLabel, ...row }) => row,
      );
    const tables = fc.array(fc.tuple(...Object.values(TABLES[kind])), { minLength: 3, maxLength: 9 });
    await fc.assert(
      fc.asyncProperty(tables, saving, async (rows, how) => {
        const plain = await read(saved(headings, rows, PLAINLY));
        const at = headings.indexOf("staff_id");
        expect(plain.map((row) => row.staffId)).toEqual(rows.map((cells, row) => `${cells[at].prefix}${row + 1}`));
        expect(await read(saved(headings, rows, how))).toEqual(plain);
      }),
      { seed: 1, numRuns: 80 },
    );
  },
  60_000,
);
