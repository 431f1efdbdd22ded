import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSafetensors, writeSafetensors } from "../weights/safetensors";
import { type EncoderOptions, openEncoder } from "./encoder";
import { checkEncoderFolder } from "./encoder-folder";
import { scratchFolder } from "./testing/scratch-folder";
import { writeTinyEncoder } from "./testing/tiny-encoder";
// What apps/bench/peers/encoder.py gives for the folder that `tinyFolder` writes, to five decimals.
import reference from "./testing/transformers-states.json";

async function tinyFolder(seed = 1) {
  const folder = scratchFolder();
  await writeTinyEncoder(folder, [..."王老师"], { seed, maxTokens: 6 });
  return folder;
}

async function open(folder: string, options?: EncoderOptions) {
  const encoder = await openEncoder(folder, options);
  onTestFinished(encoder.release);
  return encoder;
}

const largestGap = (states: Float32Array) =>
  Math.max(...reference.states.map((value, index) => Math.abs(value - Number(states[index]))));

test.each([
  ["float32", 5e-5],
  ["int8", 0.06],
] as const)("the last four layers in %s are within %f of transformers'", async (precision, tolerance) => {
  const encoder = await open(await tinyFolder(), { precision });
  const states = await encoder.encode(reference.ids);
  expect(states).toHaveLength(reference.states.length);
  expect(largestGap(states)).toBeLessThan(tolerance);
});

test("a sentence's states are the same to the bit, alone or in a pack", async () => {
  const encoder = await open(await tinyFolder());
  const sentences = [[4], [6, 5, 4, 4, 5], [], [5, 6], reference.ids];
  const together = await Promise.all(sentences.map((ids) => encoder.encode(ids)));
  for (const [at, ids] of sentences.entries()) expect(together[at]).toEqual(await encoder.encode(ids));
});

test("weights under the names of Google's checkpoints give the same states", async () => {
  const folder = await tinyFolder();
  const path = join(folder, "model.safetensors");
  const { tensors } = readSafetensors(readFileSync(path));
  const renamed = Object.entries(tensors).map(([name, tensor]) => [
    `bert.${name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta")}`,
    tensor,
  ]);
  writeFileSync(path, writeSafetensors({ metadata: {}, tensors: Object.fromEntries(renamed) }));
  const encoder = await open(folder, { precision: "float32" });
  expect(largestGap(await encoder.encode(reference.ids))).toBeLessThan(5e-5);
  expect(encoder.wordEmbeddings()).toEqual(tensors["embeddings.word_embeddings.weight"]?.values);
});

test("an encoder takes from no tokens up to its limit, of its own vocabulary, until it is released", async () => {
  const encoder = await open(await tinyFolder());
  expect(await encoder.encode([])).toHaveLength(0);
  expect(await encoder.encode(new Array(6).fill(4))).toHaveLength(6 * 4 * 16);
  await expect(encoder.encode(new Array(7).fill(4))).rejects.toThrow(/takes 6 tokens/);
  await expect(encoder.encode([7])).rejects.toThrow(/no row 7/);
  await encoder.release();
  await expect(encoder.encode([4])).rejects.toThrow(/released/);
});

test("the same weights in another folder pass for the encoder that a head was trained on, and others do not", async () => {
  const { id } = await open(await tinyFolder());
  expect(await checkEncoderFolder(await tinyFolder(), id)).toBe(id);
  await expect(checkEncoderFolder(await tinyFolder(2), id)).rejects.toThrow(/different encoder/);
});

const replacing = (from: string, to: string) => (path: string) =>
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));

test.each([
  ["tokenizer.json", /lacks tokenizer.json/, (path: string) => rmSync(path)],
  ["tokenizer.json", /tokenizer.json is damaged/, replacing("[CLS]", "<s>")],
  ["config.json", /not that of a cased BERT/, replacing('"bert"', '"roberta"')],
  ["config.json", /does not match config.json/, replacing('layers":5', 'layers":6')],
  ["model.safetensors", /cut short/, (path: string) => truncateSync(path, 20_000)],
])("a folder with a fault in %s is refused: %s", async (name, message, damage) => {
  const folder = await tinyFolder();
  damage(join(folder, name));
  await expect(checkEncoderFolder(folder)).rejects.toThrow(message);
});
