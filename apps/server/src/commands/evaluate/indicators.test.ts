import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { scratchFolder } from "@teachline/models/encoder/testing/scratch-folder";
import { openClassifier } from "@teachline/models/indicators/classifier";
import { expect, test, vi } from "vitest";
import { evaluateCommand } from "../evaluate";

const TOPICS = { 民族团结: ["pomegranate", "neighbours"], cooking: ["flour", "butter"], 无: ["bolt", "wrench"] };
const rows = (frames) =>
  Object.entries(TOPICS).flatMap(([label, words]) =>
    words.flatMap((word) => frames.map((frame) => ({ text: `${frame} ${word}`, label }))),
  );

async function evaluate(testText) {
  for (const stream of ["log", "error"]) vi.spyOn(console, stream).mockImplementation(() => {});
  const out = scratchFolder();
  const [train, test, predictions] = ["train.jsonl", "test.csv", "answers.txt"].map((name) => join(out, name));
  const lines = rows(["bring", "find", "describe", "count", "draw", "list"]).map((row) => JSON.stringify(row));
  await writeFile(train, lines.join("\n"));
  await writeFile(test, testText);
  await evaluateCommand("indicators", { train, test, predictions, out });
  const metrics = JSON.parse(await readFile(join(out, "metrics.json"), "utf8"));
  return { out, metrics, answers: (await readFile(predictions, "utf8")).trim().split("\n") };
}

test("learns any labels, predicts them as the training file spells them, and writes a model that loads", async () => {
  const { out, metrics, answers } = await evaluate(
    "text,label\nbuy flour,cooking\nbuy a wrench,none\nBring neighbours!,B3\n",
  );
  expect(answers).toEqual(["cooking", "无", "民族团结"]);
  expect(metrics).toMatchObject({ rows: 3, accuracy: 1, macro_f1: 1, repeated: 1, accuracy_unseen: 1 });
  const classifier = await openClassifier(await readFile(join(out, "indicators.safetensors")));
  expect(classifier.labels).toEqual(["B3", "cooking"]);
  await classifier.release();
});

test("texts without labels are predicted and not scored, but a label missing here and there is refused", async () => {
  expect(await evaluate("text\nbuy butter\n")).toMatchObject({ answers: ["cooking"], metrics: { rows: 1 } });
  await expect(evaluate("text,label\nbuy flour,cooking\nbuy butter,\n")).rejects.toThrow("row 3: the label is blank");
});
