import type { Random } from "@teachline/stats/random";
import { openKernel } from "./skip-gram-kernel";
import { tally } from "./tf-idf";

/** Table 2 of the paper, but for `minCount`: one sighting of a word gives it no usable vector. */
export const SKIP_GRAM = { width: 150, window: 10, negatives: 5, epochs: 10, rate: 0.05, sample: 1e-4, minCount: 2 };
export type SkipGramSettings = typeof SKIP_GRAM;

/** `words` come commonest first, and `values` holds a row of `width` for each. */
export type WordVectors = { words: string[]; width: number; values: Float32Array };

const NOISE_SLOTS = 2 ** 20;
const LAST_RATE = 1e-4;
/** Beyond this the sigmoid is within 0.003 of 0 or 1. */
const SATURATED = 6;
const SIGMOID_STEPS = 64;
const SIGMOID = Float32Array.from(
  { length: 2 * SATURATED * SIGMOID_STEPS + 1 },
  (_, step) => 1 / (1 + Math.exp(SATURATED - (step + 0.5) / SIGMOID_STEPS)),
);

/**
 * Skip-gram with negative sampling (Mikolov et al., 2013). For each word w and each c near it, one step up
 * log σ(v_w · u_c) + Σ log σ(−v_w · u_n), with the n drawn in proportion to count^0.75.
 */
export function trainSkipGram(
  sentences: readonly (readonly string[])[],
  random: Random,
  settings: Partial<SkipGramSettings> = {},
): WordVectors {
  const { width, window, negatives, epochs, rate, sample, minCount } = { ...SKIP_GRAM, ...settings };
  const counted = [...tally(sentences.flat())].filter(([, count]) => count >= minCount).sort((a, b) => b[1] - a[1]);
  const [words, counts] = [counted.map(([word]) => word), counted.map(([, count]) => count)];
  const ids = new Map(words.map((word, id) => [word, id]));
  const corpus = sentences.map((sentence) => sentence.flatMap((word) => ids.get(word) ?? []));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const keepShares = counts.map((count) => Math.sqrt((sample * total) / count) + (sample * total) / count);
  const noise = noiseTable(counts);

  // The memory holds each word's v, then each word's u, then the change to the v in hand.
  const stride = 8 * Math.ceil(width / 8);
  const bytes = 4 * stride;
  const [contextsAt, changeAt] = [words.length * bytes, 2 * words.length * bytes];
  const { memory, dot, addScaled } = openKernel(changeAt + bytes);
  for (let id = 0; id < words.length; id++) {
    for (let at = 0; at < width; at++) memory[id * stride + at] = (2 * random.uniform() - 1) / width;
  }

  let draw = random.integer(2 ** 31);
  function learnPair(word: number, context: number, pace: number): void {
    for (let round = 0; round <= negatives; round++) {
      draw = (Math.imul(draw, 1664525) + 1013904223) | 0;
      const target = round === 0 ? context : (noise[draw >>> 12] as number);
      if (round > 0 && target === context) continue;
      const targetAt = contextsAt + target * bytes;
      const score = Math.max(-SATURATED, Math.min(SATURATED, dot(word * bytes, targetAt, bytes)));
      const push = pace * (Number(round === 0) - (SIGMOID[((score + SATURATED) * SIGMOID_STEPS) | 0] as number));
      addScaled(changeAt, targetAt, push, bytes);
      addScaled(targetAt, word * bytes, push, bytes);
    }
    addScaled(word * bytes, changeAt, 1, bytes);
    // Adding its own negative clears it.
    addScaled(changeAt, changeAt, -1, bytes);
  }

  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const sentence of corpus) {
      const pace = rate + (LAST_RATE - rate) * (seen / (epochs * total));
      seen += sentence.length;
      const kept = sentence.filter((id) => random.uniform() < (keepShares[id] as number));
      for (let at = 0; at < kept.length; at++) {
        const reach = 1 + random.integer(window);
        for (let near = Math.max(0, at - reach); near <= at + reach && near < kept.length; near++) {
          if (near !== at) learnPair(kept[near] as number, kept[at] as number, pace);
        }
      }
    }
  }

  const values = new Float32Array(words.length * width);
  for (const id of words.keys()) values.set(memory.subarray(id * stride, id * stride + width), id * width);
  return { words, width, values };
}

/** Each word fills a share of the slots in proportion to count^0.75. */
function noiseTable(counts: number[]): Int32Array {
  const total = counts.reduce((sum, count) => sum + count ** 0.75, 0);
  const table = new Int32Array(NOISE_SLOTS);
  let filled = 0;
  for (const [id, count] of counts.entries()) {
    const start = Math.round(filled);
    filled += (NOISE_SLOTS * count ** 0.75) / total;
    table.fill(id, start, Math.round(filled));
  }
  return table;
}
