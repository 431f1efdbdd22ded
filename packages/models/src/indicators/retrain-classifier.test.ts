import { seededRandom } from "@teachline/stats/random";
import { expect, onTestFinished, test } from "vitest";
import { openClassifier } from "./classifier";
import { retrainClassifier } from "./retrain-classifier";
import { TINY_ROWS, tinyClassifier } from "./testing/tiny-classifier";

const weights = await tinyClassifier();
const retrain = (corrections, more) =>
  retrainClassifier({ weights, corrections, rehearsal: TINY_ROWS, seed: 1, ...more });
const rows = (count, rowOf) => Array.from({ length: count }, (_, row) => rowOf(row));

test("corrections teach a word that the model never had, and it keeps what it knew", async () => {
  const shares = [];
  const corrections = rows(60, (row) =>
    row % 2 ? { text: `Lanterns glow ${row}`, label: "C2" } : { text: `Astronauts train ${row}`, label: "C4" },
  );
  const result = await retrain(corrections, { onProgress: (share) => shares.push(share) });
  expect(result.won).toBe(true);
  const { inUse, candidate } = result.report.corrections;
  expect([candidate.rows, candidate.accuracy, result.report.trainedOn.corrections]).toEqual([18, 1, 42]);
  expect(inUse.accuracy).toBeLessThan(0.7);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  const { classify, release } = await openClassifier(result.weights);
  onTestFinished(release);
  const answers = await classify(["The paper lanterns", "本课讲述民族团结。"]);
  expect(answers.map(({ label }) => label)).toEqual(["C2", "B3"]);
});

test("labels that can only be memorised do not win", async () => {
  const random = seededRandom(1);
  const { won, report } = await retrain(
    rows(40, (row) => ({ text: `q${row} z${row}`, label: random.pick(TINY_ROWS).label })),
  );
  expect([won, report.verdict]).toEqual([false, "no-clear-gain"]);
});

test("too few different sentences, and a label that the model lacks, are refused", async () => {
  await expect(retrain(rows(50, (row) => ({ text: `Lanterns glow ${row % 29}`, label: "C2" })))).rejects.toThrow(
    "at least 30 different labelled sentences, and there are 29",
  );
  await expect(retrain([{ text: "Goal!", label: "sports" }])).rejects.toThrow('no label "sports"');
});
