import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { trainSkipGram } from "./skip-gram";

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const random = seededRandom(1);
const topics = [[..."abcdef"], [..."uvwxyz"]];
const sentences = Array.from({ length: 400 }, (_, row) => random.shuffle(topics[row % 2]).slice(0, 4));
const train = (seed) =>
  trainSkipGram([...sentences, ["once"]], seededRandom(seed), { width: 10, sample: 1, epochs: 3 });

test("words that keep the same company get nearer vectors than any that do not", () => {
  const { words, values } = train(1);
  const vector = (word) => values.subarray(10 * words.indexOf(word), 10 * words.indexOf(word) + 10);
  const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  const between = (left, right) => left.flatMap((a) => right.map((b) => cosine(vector(a), vector(b))));
  expect(Math.min(...topics.flatMap((topic) => between(topic, topic)))).toBeGreaterThan(0.5);
  expect(Math.max(...between(...topics))).toBeLessThan(0.4);
  expect(words).not.toContain("once");
});

test("a seed repeats the vectors", () => {
  expect(train(2)).toEqual(train(2));
  expect(train(2)).not.toEqual(train(3));
});

test("no sentences give no vectors", () => {
  expect(trainSkipGram([], seededRandom(1)).words).toEqual([]);
});
