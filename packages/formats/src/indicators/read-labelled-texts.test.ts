import { expect, test } from "vitest";
import { openFile } from "../file/open-file";
import { writeXlsx } from "../write-xlsx";
import { readLabelledTexts } from "./read-labelled-texts";

const read = async (content, options) => readLabelledTexts(await openFile("set", Buffer.from(content)), options);
const pairs = async (...given) => (await read(...given)).map(({ text, label }) => [text, label]);

const ROWS = [
  ["各民族像石榴籽一样，紧紧抱在一起。", "B3"],
  ['Say "sorry", and mean it.', "D3"],
  ["Tighten the bolt.", null],
];

test("CSV, xlsx and JSON Lines give the same rows", async () => {
  const csv =
    '句子,指标\n各民族像石榴籽一样，紧紧抱在一起。,B3\n"Say ""sorry"", and mean it.",D3\nTighten the bolt.,none\n';
  const lines = ROWS.map(([text, label], id) => JSON.stringify({ id, label, text, tags: [] }));
  const xlsx = await writeXlsx(
    ["text", "label"],
    ROWS.map(([text, label]) => [text, label ?? "无"]),
  );
  for (const content of [csv, `\ufeff\n${lines.join("\r\n")}\n\n`, await xlsx.arrayBuffer()])
    expect(await pairs(content)).toEqual(ROWS);
});

test.each(["d2", "守法平等", "D2 守法平等", "Law-abiding and Equality", "law abiding & equality (D2)"])(
  "a label may be written %s",
  async (label) => {
    expect(await read(`text,label\nObey the rules.,${label}`)).toEqual([
      { row: 2, text: "Obey the rules.", label: "D2", written: label },
    ]);
  },
);

test("another label is refused by its row, unless any is allowed", async () => {
  const csv = "text,label\nObey the rules.,D2\nGoal!,sports";
  await expect(read(csv)).rejects.toThrow('set, row 3: label "sports" is not an indicator');
  expect((await pairs(csv, { anyLabel: true }))[1]).toEqual(["Goal!", "sports"]);
});

test("the labels may be in a column that is named, and may be numbers", async () => {
  expect(await pairs('{"sentence":"Goal!","label":"x","topic":103}', { anyLabel: true, target: "topic" })).toEqual([
    ["Goal!", "103"],
  ]);
});

test.each([
  ["text,label\nObey the rules.,", "row 2: label is blank"],
  ["text,label\n", "has no texts"],
  ['{"text":null,"label":"A1"}', 'line 1: text "null" is not a text'],
  ['[\n{"text":"a b","label":"A1"}\n]', "line 1: this is not a JSON object"],
  ["text,score\nObey the rules.,1", "missing the column label"],
  ['{"text":"a b","label":"A1"}\n\n{"text":"c d"}', "line 3: label is blank"],
  ['{"text":"a b","label":"A1"}\n{"text":', "line 2: this is not a JSON object"],
])("a faulty file is refused with its cause: %j", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("rows to predict take their labels from the named column, or have none, whatever else is headed label", async () => {
  const options = { anyLabel: true, target: "topic", mayLackLabels: true };
  expect((await read("text,label,topic\nGoal!,x,sports", options))[0].written).toBe("sports");
  expect((await read("text,label\nGoal!,x", options))[0].written).toBe("");
});
