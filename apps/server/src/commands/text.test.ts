import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { tinyModel } from "@teachline/services/text-model/testing/text-inference";
import { expect, test, vi } from "vitest";
import { temporaryFolder } from "../runtime/testing/folders";
import { entitiesCommand, indicatorsCommand } from "./text";

const COMMANDS = { entities: entitiesCommand, indicators: indicatorsCommand };
const LINES = ["😀 We all like Moodle very much.", "", '  本课讲述民族团结。"', "\t"];

/** Runs a command with a tiny model's folder as `--model`, and checks that it made no data folder. */
async function run(task, content, flags = {}, file = undefined) {
  const model = temporaryFolder();
  writeFileSync(join(model, `${task}.safetensors`), await (await tinyModel(task, "small")).weights());
  writeFileSync(join(model, "input"), content);
  const [output, data] = [new PassThrough(), join(model, "data")];
  const printed = text(output);
  await COMMANDS[task](file ?? join(model, "input"), { json: true, model, data, ...flags }, output);
  expect(existsSync(data)).toBe(false);
  return flags.json === false ? printed : JSON.parse(await printed);
}

test.each([
  ["LF", `${LINES.join("\n")}\n`],
  ["CRLF, a byte-order mark and no last line break", `\uFEFF${LINES.join("\r\n")}`],
  ["gzip", gzipSync(LINES.join("\n"))],
  ["UTF-16", Buffer.from(`\uFEFF${LINES.join("\r\n")}\r\n`, "utf16le")],
])("a file with %s gives a row for each line", async (_, content) => {
  const rows = await run("entities", content);
  expect(rows.map((row) => row.text)).toEqual(LINES);
  expect(rows.slice(0, 2)).toMatchObject([{ entities: [{ start: 15, end: 21, type: "TOOL" }] }, { entities: [] }]);
});

test("indicators are read from standard input, and a line with none gets null", async () => {
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(LINES.slice(1, 3).join("\n"))]));
  expect(await run("indicators", "", {}, "-")).toMatchObject([
    { text: "", indicator: null, confidence: 0 },
    { text: LINES[2], indicator: "B3", confidence: expect.any(Number) },
  ]);
});

test("an empty file gives no rows, and a file of many calls loses none", async () => {
  expect(await run("indicators", "")).toEqual([]);
  expect(await run("indicators", "\n".repeat(4500))).toHaveLength(4500);
});

test("without --json the rows are a table, and the shipped small model is the default", async () => {
  expect(await run("entities", LINES.join("\n"), { json: false })).toMatch(
    /Line {2}Entities\n {3}1 {2}Moodle \[TOOL\]\n {3}2 {2}-\n/,
  );
  expect(await run("indicators", LINES.join("\n"), { json: false })).toMatch(
    /2 {2}\(empty\)\n {3}3 {2}B3 Ethnic unity +\d+% +本课/,
  );
  expect(await run("indicators", "Tighten the bolt.", { model: undefined })).toMatchObject([{ model: "small" }]);
});

test("a missing file, a binary one, an unknown model and a missing encoder are each named", async () => {
  await expect(run("entities", "", {}, "absent.txt")).rejects.toThrow("There is no file absent.txt.");
  await expect(run("entities", "%PDF-1.7\n")).rejects.toThrow("is not plain text");
  await expect(run("entities", "a", { model: "large" })).rejects.toThrow("--model is small, full, or a folder");
  await expect(run("entities", "a", { model: "full" })).rejects.toThrow("teachline encoder fetch");
});
