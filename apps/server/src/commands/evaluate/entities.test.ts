import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeTinyEncoder } from "@teachline/models/encoder/testing/tiny-encoder";
import { openTagger } from "@teachline/models/entities/tagger";
import { afterAll, expect, test, vi } from "vitest";
import { evaluateCommand } from "../evaluate";
import { evaluateEntities } from "./entities";

vi.mock("../../log");
const folder = await mkdtemp(join(tmpdir(), "evaluate-entities-"));
afterAll(() => rm(folder, { recursive: true }));

async function file(name, text) {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

const train = await file(
  "train.bio",
  "Ada B-NAME\nByron I-NAME\nwelds O\n\nask O\nAda B-NAME\nByron I-NAME\n\nin O\nYork B-TOWN\n",
);

test("trains on a file's own types, scores exact spans, and writes a model that loads", async () => {
  const rows = [
    { text: "ask Ada Byron", entities: [{ start: 4, end: 13, type: "NAME" }] },
    { text: "in York", entities: [] },
  ];
  const test = await file("test.jsonl", rows.map((row) => JSON.stringify(row)).join("\n"));
  const [out, predictions] = [join(folder, "out"), join(folder, "predictions.jsonl")];
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  await evaluateCommand("entities", { train, test, out, predictions, json: true });
  expect(JSON.parse(printed.mock.lastCall[0])).toMatchObject({
    rows: 2,
    precision: 0.5,
    recall: 1,
    f1: 2 / 3,
    f1_NAME: 1,
  });
  const lines = (await readFile(predictions, "utf8")).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    rows[0],
    { ...rows[1], entities: [{ start: 3, end: 7, type: "TOWN" }] },
  ]);
  const tagger = await openTagger(await readFile(join(out, "entities.safetensors")));
  expect(await tagger.tag([rows[0]])).toEqual([rows[0].entities]);
});

test("trains over an encoder's folder when given one", async () => {
  const encoder = join(folder, "encoder");
  await writeTinyEncoder(encoder, ["Ada", "Byron", "welds", "ask", "in", "York"]);
  const { metrics, files } = await evaluateEntities({ train, test: train, encoder });
  expect(metrics.f1).toBe(1);
  await expect(openTagger(files["entities.safetensors"])).rejects.toThrow("only over the encoder");
});

test("refuses a training file with no entities", async () => {
  await expect(evaluateEntities({ train: await file("none.bio", "a O\n"), test: train })).rejects.toThrow(
    "no entities",
  );
});
