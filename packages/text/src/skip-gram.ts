import type { Random } from "@teachline/stats/random";
import { tally } from "./tf-idf";

/** Table 2 of the paper, but for `minCount`: one sighting of a word gives it no usable vector. */
export const SKIP_GRAM = { width: 150, window: 10, epochs: 10, rate: 0.05, sample: 1e-4, minCount: 2 };
export type SkipGramSettings = typeof SKIP_GRAM;

/** `words` come commonest first, and `values` holds a row of `width` for each. */
export type WordVectors = { words: string[]; width: number; values: Float32Array };

/** `learnPair` is written out for this many. */
export const NEGATIVES = 5;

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
  const { width, window, epochs, rate, sample, minCount } = { ...SKIP_GRAM, ...settings };
  const counted = [...tally(sentences.flat())].filter(([, count]) => count >= minCount).sort((a, b) => b[1] - a[1]);
  const [words, counts] = [counted.map(([word]) => word), counted.map(([, count]) => count)];
  const ids = new Map(words.map((word, id) => [word, id]));
  const corpus = sentences.map((sentence) => sentence.flatMap((word) => ids.get(word) ?? []));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const keepShares = counts.map((count) => Math.sqrt((sample * total) / count) + (sample * total) / count);
  const noise = noiseTable(counts);

  // Each word's v, then each word's u. Arithmetic is in 64 bits, so storing 32 would cost a conversion each way.
  const vectors = new Float64Array(2 * words.length * width);
  const contextsAt = words.length * width;
  for (let at = 0; at < contextsAt; at++) vectors[at] = (2 * random.uniform() - 1) / width;

  let draw = random.integer(2 ** 31);
  const targets = new Int32Array(1 + NEGATIVES);
  function drawTargets(context: number): Int32Array {
    for (let round = 0; round <= NEGATIVES; round++) {
      draw = (Math.imul(draw, 1664525) + 1013904223) | 0;
      targets[round] = contextsAt + width * (round === 0 ? context : (noise[draw >>> 12] as number));
    }
    return targets;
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
          if (near !== at)
            learnPair(vectors, width, width * (kept[near] as number), drawTargets(kept[at] as number), pace);
        }
      }
    }
  }

  return { words, width, values: Float32Array.from(vectors.subarray(0, contextsAt)) };
}

function sigmoid(score: number): number {
  return SIGMOID[((Math.max(-SATURATED, Math.min(SATURATED, score)) + SATURATED) * SIGMOID_STEPS) | 0] as number;
}

/** Adds g × v to a number of u, and gives that number's part of the change to v. */
function push(vectors: Float64Array, at: number, g: number, v: number): number {
  const u = vectors[at] as number;
  vectors[at] = u + g * v;
  return g * u;
}

/**
 * One step for the v that starts at `word`, against the u of its context and then of each negative. All six share two
 * passes over v, with their sums in registers. A negative that happens to be the context is passed over.
 */
function learnPair(vectors: Float64Array, width: number, word: number, targets: Int32Array, pace: number): void {
  const u0 = targets[0] as number;
  const u1 = targets[1] as number;
  const u2 = targets[2] as number;
  const u3 = targets[3] as number;
  const u4 = targets[4] as number;
  const u5 = targets[5] as number;
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let s4 = 0;
  let s5 = 0;
  for (let at = 0; at < width; at++) {
    const v = vectors[word + at] as number;
    s0 += v * (vectors[u0 + at] as number);
    s1 += v * (vectors[u1 + at] as number);
    s2 += v * (vectors[u2 + at] as number);
    s3 += v * (vectors[u3 + at] as number);
    s4 += v * (vectors[u4 + at] as number);
    s5 += v * (vectors[u5 + at] as number);
  }
  const g0 = pace * (1 - sigmoid(s0));
  const g1 = u1 === u0 ? 0 : -pace * sigmoid(s1);
  const g2 = u2 === u0 ? 0 : -pace * sigmoid(s2);
  const g3 = u3 === u0 ? 0 : -pace * sigmoid(s3);
  const g4 = u4 === u0 ? 0 : -pace * sigmoid(s4);
  const g5 = u5 === u0 ? 0 : -pace * sigmoid(s5);
  for (let at = 0; at < width; at++) {
    const v = vectors[word + at] as number;
    vectors[word + at] =
      v +
      push(vectors, u0 + at, g0, v) +
      push(vectors, u1 + at, g1, v) +
      push(vectors, u2 + at, g2, v) +
      push(vectors, u3 + at, g3, v) +
      push(vectors, u4 + at, g4, v) +
      push(vectors, u5 + at, g5, v);
  }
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
