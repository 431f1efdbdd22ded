import { readFile } from "node:fs/promises";
import { readCorpus } from "@teachline/formats/indicators/read-corpus";
import { PUBLISHED_ENCODER } from "@teachline/models/encoder/published-encoder";
import { openClassifier } from "@teachline/models/indicators/classifier";
import { scoreAnswers } from "@teachline/models/indicators/evaluate-classifier";
import { readModel } from "@teachline/models/indicators/model";
import { mean } from "simple-statistics";
import { afterAll, expect, test } from "vitest";
import { nearCopyOf } from "./near-copies";

const weights = await readFile("weights/indicators-small.safetensors");
const { labels, classify, release } = await openClassifier(weights);
afterAll(release);
const isNearCopy = nearCopyOf(await readCorpus("corpora/indicators/train"));
const rows = (await readCorpus("corpora/indicators/test")).filter(({ text }) => !isNearCopy(text));
const answers = await classify(rows.map(({ text }) => text));

test("the shipped small model is under 15 MB, and has a macro-F1 of 70 on test sentences unlike its training ones", () => {
  const { macroF1, calibrationError } = scoreAnswers([...labels, null], answers, rows);
  expect(weights.length).toBeLessThan(15e6);
  expect(macroF1).toBeGreaterThanOrEqual(0.7);
  expect(calibrationError).toBeLessThan(0.1);
});

test("nine in ten plain technical sentences get none", () => {
  const technical = answers.filter((_, at) => rows[at].label === null && rows[at].kind === "");
  expect(technical.length).toBeGreaterThan(100);
  expect(mean(technical.map(({ label, skipped }) => Number(label === null && !skipped)))).toBeGreaterThanOrEqual(0.9);
});

test("taking out the heaviest word costs an answer far more than taking out the lightest one shown", async () => {
  const cases = answers
    .map((answer, at) => ({ ...answer, text: rows[at].text }))
    .filter(({ label, words }) => label && words.length >= 3);
  async function lossWithout(place) {
    const texts = cases.map(
      ({ text, words }) => `${text.slice(0, words.at(place).start)} ${text.slice(words.at(place).end)}`,
    );
    const left = (await classify(texts)).map((answer, at) =>
      [answer, ...answer.runnersUp].find(({ label }) => label === cases[at].label),
    );
    return mean(cases.map(({ confidence }, at) => confidence - (left[at]?.confidence ?? 0)));
  }
  const heaviest = await lossWithout(0);
  expect(heaviest).toBeGreaterThan(0.2);
  expect(heaviest).toBeGreaterThan(3 * (await lossWithout(-1)));
});

test("a reworded training sentence is a near-copy, and another on its topic is not", () => {
  const isCopy = nearCopyOf([{ text: "人民法院行使国家的审判权。" }, { text: "Keep every promise that you make." }]);
  const texts = ["人民法院行使审判权", "Keep every promise you make!", "法院依法审理案件。", "A promise is a debt."];
  expect(texts.map(isCopy)).toEqual([true, true, false, false]);
});

test("the shipped full model is for the encoder that the product downloads", async () => {
  expect(readModel(await readFile("weights/indicators-full.safetensors")).encoderId).toBe(PUBLISHED_ENCODER.id);
});
