import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { readTagged } from "./read-tagged";

const folder = mkdtempSync(join(tmpdir(), "teachline-tagged-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content: string | Uint8Array) {
  writeFileSync(join(folder, "tagged"), content);
  return readTagged(join(folder, "tagged"));
}

async function summary(content: string | Uint8Array) {
  return (await read(content)).map(({ text, entities }) =>
    [text, ...entities.map(({ start, end, type }) => `${type}:${text.slice(start, end)}`)].join(" / "),
  );
}

test.each([
  ["BIO", "Li B-PER\nWei I-PER\nAnn B-PER\n# O\n\n\nHi O", ["Li Wei Ann # / PER:Li Wei / PER:Ann", "Hi"]],
  ["BMES", "王 S-PER\n李 S-PER\n在 O\n3 B-LOC\n2 M-LOC\n栋 E-LOC\n", ["王李在32栋 / PER:王 / PER:李 / LOC:32栋"]],
  [
    "IOB1 in four columns",
    "-DOCSTART- -X- -X- O\n\nAnn NNP B-NP I-PER\nLeeds NNP I-NP I-LOC",
    ["Ann Leeds / PER:Ann / LOC:Leeds"],
  ],
  [
    "Universal NER",
    "# sent_id = 1\n# text = 去New York O\n1\t去\tO\t-\t-\n2\tNew\tB-LOC\t-\ta\n3\tYork\tI-LOC\t-\ta\n4\tO\tO\t-\t-\n",
    ["去New York O / LOC:New York"],
  ],
  ["a byte-order mark and CRLF", "\ufeff😀\tO\r\nAnn\tB-PER\r\n\r\nHi\tO\r\n", ["😀 Ann / PER:Ann", "Hi"]],
  ["gzip", gzipSync("Ann B-PER\nleft O\n"), ["Ann left / PER:Ann"]],
  [
    "inline marks",
    "😀[王|PER]老师用[Kahoot|TOOL]\n\n没有实体 O\n[Ann|PER]",
    ["😀王老师用Kahoot / PER:王 / TOOL:Kahoot", "没有实体 O", "Ann / PER:Ann"],
  ],
  ["JSON Lines", '{"text":"Hi Ann","entities":[{"start":3,"end":6,"type":"PER"}]}\n', ["Hi Ann / PER:Ann"]],
])("%s gives texts with spans into them", async (_, content, expected) => {
  expect(await summary(content)).toEqual(expected);
});

test("a text was labelled for every type in its file, unless it lists its own", async () => {
  const lines = [
    { text: "a", entities: [] },
    { text: "b", entities: [{ start: 0, end: 1, type: "PER" }], types: ["PER", "AGE"], scores: [0.5] },
  ];
  expect(await read(lines.map((line) => JSON.stringify(line)).join("\n"))).toEqual([
    { ...lines[0], types: ["PER"] },
    lines[1],
  ]);
});

const spans = (...pairs: number[][]) =>
  JSON.stringify({ text: "abc", entities: pairs.map(([start, end]) => ({ start, end, type: "PER" })) });

test.each([
  ["", /no tagged text/],
  ["Plain prose.", /no tagged text/],
  ["Ann B-PER\nleft\n", /Line 2 .* tag/],
  ["[Ann|PER]\n[Bo|PER left", /Line 2 .* bracket/],
  [`${spans()}\n{"text":`, /Line 2 .* JSON/],
  ["[Ann|PER] met [Bo|per.]", /"PER" and "per."/],
  [spans([1, 4]), /within the text/],
  [spans([1, 3], [0, 2]), /overlap/],
])("%j is refused with its cause", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("a missing file is refused by name", async () => {
  await expect(readTagged(join(folder, "absent"))).rejects.toThrow(/absent cannot be opened/);
});
