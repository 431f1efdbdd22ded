import { afterAll, expect, onTestFinished, test } from "vitest";
import { openEncoder } from "../encoder/encoder";
import { scratchFolder } from "../encoder/testing/scratch-folder";
import { writeTinyEncoder } from "../encoder/testing/tiny-encoder";
import { readSafetensors, writeSafetensors } from "../weights/safetensors";
import { openClassifier } from "./classifier";
import { readWords } from "./read-words";
import { TINY_ROWS, tinyClassifier } from "./testing/tiny-classifier";

const weights = await tinyClassifier();
const classifier = await openClassifier(weights);
afterAll(classifier.release);

test("answers an indicator or none, with runners-up and the word that decided it", async () => {
  const text = "……😀我们要珍惜民族团结";
  const [unity, plain] = await classifier.classify([text, "Tighten the motor."]);
  expect([unity.label, plain.label]).toEqual(["B3", null]);
  expect(text.slice(unity.words[0].start, unity.words[0].end)).toBe("民族团结");
  const confidences = [unity, ...unity.runnersUp].map(({ confidence }) => confidence);
  expect(confidences).toHaveLength(3);
  expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
  expect(classifier.labels).toHaveLength(16);
});

test("says why it skips a text, and keeps the others in their places", async () => {
  const texts = [
    " \n",
    "诚信",
    "hello world",
    "Ethnic unity matters.",
    "of the",
    "12 + 30",
    "La solidarité entre les peuples est essentielle.",
    "ありがとう",
  ];
  expect((await classifier.classify(texts)).map(({ skipped, label }) => skipped ?? label)).toEqual([
    ...["empty", "too-short", "too-short", "B3", "too-short", "too-short", "other-language", "other-language"],
  ]);
  expect(await classifier.classify([])).toEqual([]);
});

test("an answer does not depend on the texts beside it", async () => {
  const texts = ["national history", "The spirit of our language and law", "测量国家利益，讲述革命传统。".repeat(9)];
  const together = await classifier.classify([...texts, ...TINY_ROWS.map(({ text }) => text)]);
  for (const [at, text] of texts.entries()) expect(await classifier.classify([text])).toEqual([together[at]]);
});

test("a long text is read to its end", async () => {
  const text = `${"测量电机的电压。".repeat(100)}${"本课讲述革命传统。".repeat(1000)}`;
  const [{ label, words }] = await classifier.classify([text]);
  expect(label).toBe("C3");
  expect(words[0].start).toBeGreaterThan(800);
});

test("weights of something else, or with a tensor missing, are refused", async () => {
  const { metadata, tensors } = readSafetensors(weights);
  const { query: _, ...rest } = tensors;
  for (const file of [
    { metadata: {}, tensors },
    { metadata, tensors: rest },
  ]) {
    await expect(openClassifier(writeSafetensors(file))).rejects.toThrow("not those of an indicator classifier");
  }
});

async function tinyEncoder(options) {
  const folder = scratchFolder();
  await writeTinyEncoder(folder, [..."民族团结本课讲述。"], options);
  const encoder = await openEncoder(folder);
  onTestFinished(encoder.release);
  return encoder;
}

test("a model on an encoder answers with that encoder, and refuses another or none", async () => {
  const [encoder, other] = [await tinyEncoder({ seed: 1, maxTokens: 12 }), await tinyEncoder({ seed: 2 })];
  const full = await tinyClassifier({ encoder, rows: TINY_ROWS.slice(-44) });
  const { classify, release } = await openClassifier(full, { encoder });
  onTestFinished(release);
  expect((await classify(["本课讲述民族团结。".repeat(5)]))[0].label).toBe("B3");
  await expect(openClassifier(full, { encoder: other })).rejects.toThrow(`not on ${other.id}`);
  await expect(openClassifier(full)).rejects.toThrow("needs the encoder");
});

test("a word's features are the mean of its tokens and layers, across the encoder's windows", async () => {
  const { tokenizer } = await tinyEncoder({});
  let position = 0;
  const encode = async (ids) => Float32Array.from(Array.from(ids).flatMap(() => [position, 2 + position++]));
  const words = await readWords("本课，讲述民族团结。", { tokenizer, encode, width: 1, layerCount: 2, maxTokens: 4 });
  expect(words.map(({ word, features }) => [word, features[0]])).toEqual([
    ["本课", 1.5],
    ["讲述", 4.5],
    ["民族团结", 7.5],
  ]);
});
