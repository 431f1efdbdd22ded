import { expect, test } from "vitest";
import { MIN_CORRECTIONS, retrainTagger } from "./retrain-tagger";
import { openTagger } from "./tagger";
import { TINY_MENTIONS, TINY_TEXTS, tagged, tinyTagger } from "./testing/tiny-tagger";

const weights = await tinyTagger();
const WORDS = ["We", "all", "like", "very", "much", "and", "so"];
const saying = (type) =>
  WORDS.flatMap((before) => WORDS.map((after) => tagged(`${before} Siemens ${after}`, { Siemens: type })));
const retrain = (corrections, more = {}) =>
  retrainTagger({ weights, corrections, rehearsal: TINY_TEXTS, seed: 1, ...more });

test("corrections that teach something win, and the rest is not forgotten", async () => {
  const shares = [];
  const rehearsal = TINY_TEXTS.filter(({ text }) => !text.includes("Siemens"));
  const result = await retrain(saying("TOOL"), { rehearsal, onProgress: (share) => shares.push(share) });
  expect(result).toMatchObject({ won: true, report: { trainedOn: { corrections: 35 }, corrections: { texts: 14 } } });
  expect(shares).toEqual([...shares.slice(0, -1).sort((a, b) => a - b), 1]);
  const tagger = await openTagger(result.weights);
  const texts = ["We all like Siemens very much.", "我们都很喜欢李明。"].map((text) =>
    tagged(text, { ...TINY_MENTIONS, Siemens: "TOOL" }),
  );
  expect(await tagger.tag(texts)).toEqual(texts.map(({ entities }) => entities));
});

test("corrections that the model already agrees with do not win", async () => {
  expect(await retrain(saying("ORG"))).toMatchObject({ won: false, report: { verdict: "no-clear-gain" } });
});

test("too few different corrections, or an unknown type, are refused", async () => {
  const few = saying("TOOL").slice(0, MIN_CORRECTIONS - 1);
  await expect(retrain([...few, ...few])).rejects.toThrow(`and there are ${MIN_CORRECTIONS - 1}`);
  await expect(retrain(saying("BRAND"))).rejects.toThrow('no entity type "BRAND"');
});
