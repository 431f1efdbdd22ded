import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { openEncoder } from "../encoder/encoder";
import { writeTinyEncoder } from "../encoder/testing/tiny-encoder";
import { writeSafetensors } from "../weights/safetensors";
import { openTagger } from "./tagger";
import { readTagger, writeTagger } from "./tagger-model";
import { TINY_TEXTS, TINY_VOCABULARY, tagged, tinyTagger } from "./testing/tiny-tagger";

const mentionsBy = async (tagger, text) =>
  (await tagger.tag([{ text }]))[0].map(({ start, end, type }) => `${text.slice(start, end)} ${type}`);

describe("over its own embeddings", async () => {
  // Runs of a word that is no entity, so that length is nothing new to it.
  const long = [0, 30, 60].map((count) =>
    tagged(`${"好".repeat(count)}高等数学${"好".repeat(60 - count)}`, { 高等数学: "COURSE" }),
  );
  const tagger = await openTagger(await tinyTagger({ texts: [...TINY_TEXTS, ...long] }));
  afterAll(tagger.release);

  test("finds what it was taught", async () => {
    expect(await tagger.tag(TINY_TEXTS)).toEqual(TINY_TEXTS.map(({ entities }) => entities));
  });

  test("gives nothing for no text", async () => {
    expect(await tagger.tag([])).toEqual([]);
    expect(await tagger.tag([{ text: "" }, { text: " \r\n\u200b" }])).toEqual([[], []]);
  });

  test("offsets point into the text as given, past emoji, CRLF, full-width forms and other scripts", async () => {
    const text =
      "👩‍👩‍👧𠮷\r\n我们都很喜欢雨课堂。\r\n\r\nWe all like Ｍｏｏｄｌｅ very much.\r\n\u3000Okafor很好，别的也是";
    const mentions = await mentionsBy(tagger, text);
    expect(mentions.slice(-3)).toEqual(["雨课堂 TOOL", "Ｍｏｏｄｌｅ TOOL", "Okafor PER"]);
  });

  test("an entity is found once and whole wherever it lies in a sentence of several windows", async () => {
    const places = Array.from({ length: 50 }, (_, index) => 150 + index);
    const found = await tagger.tag(places.map((at) => ({ text: `${"好".repeat(at)}高等数学${"好".repeat(200)}` })));
    expect(found).toEqual(places.map((start) => [{ start, end: start + 4, type: "COURSE" }]));
  });

  test("any text gets ordered spans of whole characters, the same alone as in a batch", async () => {
    const unit = fc.oneof(fc.constantFrom("李明", "Moodle", " ", "\r\n", "。", "😀"), fc.string({ unit: "grapheme" }));
    const texts = fc.sample(fc.string({ unit, maxLength: 30, size: "max" }), { seed: 1, numRuns: 40 });
    const together = await tagger.tag(texts.map((text) => ({ text })));
    expect(together.flat().length).toBeGreaterThan(20);
    for (const [index, text] of texts.entries()) {
      expect(await tagger.tag([{ text }])).toEqual([together[index]]);
      for (const [at, { start, end }] of together[index].entries()) {
        expect(start).toBeGreaterThanOrEqual(together[index][at - 1]?.end ?? 0);
        expect(text.slice(start, end)).toMatch(/^(?!\s)[^\r\n\p{Cs}]+(?<!\s)$/u);
      }
    }
  });
});

test("over an encoder it finds what it was taught, and refuses any other encoder", async ({ onTestFinished }) => {
  const folder = await mkdtemp(join(tmpdir(), "tagger-"));
  const open = async (seed) => {
    await writeTinyEncoder(join(folder, `${seed}`), TINY_VOCABULARY, { seed, maxTokens: 16 });
    return openEncoder(join(folder, `${seed}`));
  };
  const [encoder, other] = [await open(1), await open(2)];
  onTestFinished(() => Promise.all([encoder.release(), other.release(), rm(folder, { recursive: true })]));
  const weights = await tinyTagger({ encoder });
  const tagger = await openTagger(weights, { encoder });
  // Longer than this encoder takes.
  expect(await mentionsBy(tagger, "我们都很喜欢宁波。".repeat(3))).toEqual(Array(3).fill("宁波 LOC"));
  await expect(openTagger(weights, { encoder: other })).rejects.toThrow(`but was given ${other.id}`);
  await expect(openTagger(weights)).rejects.toThrow("but was given none");
});

test("refuses the weights of something else", async () => {
  await expect(openTagger(writeSafetensors({ metadata: {}, tensors: {} }))).rejects.toThrow("not those of an entity");
});

test("refuses weights that do not fit their own description", async () => {
  const model = readTagger(await tinyTagger());
  const { transitions, ...withoutOne } = model.parameters;
  const damaged = [
    { parameters: withoutOne },
    { types: model.types.slice(1) },
    { vocabulary: [...model.vocabulary, "more"] },
    { design: { ...model.design, stateSize: 1e9 } },
  ].map((change) => writeTagger({ ...model, ...change }));
  const cutShort = writeSafetensors({ metadata: { format: "teachline-tagger-1", tagger: '{"design":' }, tensors: {} });
  for (const weights of [...damaged, cutShort]) expect(() => readTagger(weights)).toThrow("not those of an entity");
});
