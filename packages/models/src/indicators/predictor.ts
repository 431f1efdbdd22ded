import { add, mul } from "@teachline/tensor/ops/arithmetic";
import { slice } from "@teachline/tensor/ops/indexing";
import { compile, type Device } from "@teachline/tensor/session";
import { input, type Values } from "@teachline/tensor/tensor";
import { bucketByLength } from "../learning/length-buckets";
import { asConstants } from "../learning/parameters";
import type { ClassifierModel } from "./model";
import { forward, networkInputs, wordWeights } from "./network";
import { longestOf, padBatch, paddedLength } from "./pad-batch";
import { passagesOf, type Word } from "./read-words";
import { countBallots } from "./votes";
import { wordRows } from "./word-rows";

/** Small enough for a batch's intermediate values to stay in the processor's cache. It holds the longest passage. */
const BATCH = { tokens: 768 };

/** `logits` come before calibration. `weights` has an entry for each word of the text. */
export type Prediction = { logits: number[]; weights: number[] };

export type Predictor = { predict(texts: readonly Word[][]): Promise<Prediction[]>; release(): Promise<void> };

export async function openPredictor(model: ClassifierModel, device?: Device): Promise<Predictor> {
  const { pieces: _, ...layers } = model.parameters;
  const { width, classes } = model.sizes;
  const { rowWidth, rowOf } = wordRows(model);
  const [rows, inputs] = [input(["batch", "length", rowWidth]), networkInputs(model.sizes)];
  const pass = forward(model.sizes, asConstants(layers), slice(rows, 2, 0, width), inputs);
  const { margins, cast } = countBallots(model.votes, slice(rows, 2, width, rowWidth));
  const logits = add(pass.logits, mul(margins, model.voteWeight));
  const outputs = { logits, weights: wordWeights({ logits, terms: [...pass.terms, cast] }) };
  const session = await compile<string, keyof typeof outputs>({ inputs: { rows, ...inputs }, outputs }, device);

  return {
    async predict(texts) {
      const parts = texts.map((words) => passagesOf(words).map((words): Part => ({ words, logits: [], weights: [] })));
      const room = new Float32Array(BATCH.tokens * rowWidth);
      for (const batch of bucketByLength(parts.flat(), ({ words }) => paddedLength(words), BATCH)) {
        const passages = batch.map(({ words }) => words);
        const rows = room.subarray(0, batch.length * longestOf(passages) * rowWidth).fill(0);
        const { feeds, sizes } = padBatch(passages, model, (word, at) => rows.set(rowOf(word), at * rowWidth));
        const { logits, weights } = await session.run({ rows, ...feeds }, sizes);
        for (const [row, part] of batch.entries()) {
          part.logits = listOf(logits, row * classes, classes);
          part.weights = listOf(weights, row * sizes.length, part.words.length);
        }
      }
      return parts.map(joinPassages);
    },
    release: () => session.release(),
  };
}

/** `Array.from` would go through an iterator, which is slow. */
function listOf(values: Values, start: number, count: number): number[] {
  const list = new Array<number>(count);
  for (let at = 0; at < count; at++) list[at] = values[start + at] as number;
  return list;
}

type Part = Prediction & { words: Word[] };

/** The mean of the passages' logits. Only passages that agree with the answer have words that weigh for it. */
function joinPassages(parts: Part[]): Prediction {
  const first = parts[0] as Part;
  if (parts.length === 1) return first;
  const logits = first.logits.map(
    (_, at) => parts.reduce((sum, part) => sum + (part.logits[at] as number), 0) / parts.length,
  );
  const answer = likeliest(logits);
  return {
    logits,
    weights: parts.flatMap((part) => (likeliest(part.logits) === answer ? part.weights : part.weights.fill(0))),
  };
}

export function likeliest(logits: readonly number[]): number {
  return logits.indexOf(Math.max(...logits));
}

export async function predictOnce(
  model: ClassifierModel,
  texts: readonly Word[][],
  device?: Device,
): Promise<Prediction[]> {
  const predictor = await openPredictor(model, device);
  try {
    return await predictor.predict(texts);
  } finally {
    await predictor.release();
  }
}
