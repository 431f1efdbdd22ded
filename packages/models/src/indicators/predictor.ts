import { compile, type Device } from "@teachline/tensor/session";
import { input } from "@teachline/tensor/tensor";
import { bucketByLength } from "../learning/length-buckets";
import { asConstants, type Parameter } from "../learning/parameters";
import type { ClassifierModel } from "./model";
import { forward, networkInputs, wordWeights } from "./network";
import { longestOf, padBatch, paddedLength } from "./pad-batch";
import { byWord, type Spelling, spellingOver } from "./pieces";
import { passagesOf, type Word } from "./read-words";

/** Small enough for a batch's intermediate values to stay in the processor's cache. */
const BATCH = { tokens: 256 };

/** `logits` come before calibration. `weights` has an entry for each word of the text. */
export type Prediction = { logits: number[]; weights: number[] };

export type Predictor = { predict(texts: readonly Word[][]): Promise<Prediction[]>; release(): Promise<void> };

/** The same sum over a word's pieces that training makes inside its graph. */
function sumOfRows({ shape, values }: Parameter, { rows, shares }: Spelling): Float32Array {
  const width = shape[1] as number;
  const sum = new Float32Array(width);
  for (const [slot, row] of rows.entries()) {
    for (let at = 0; row >= 0 && at < width; at++) {
      (sum[at] as number) += (shares[slot] as number) * (values[row * width + at] as number);
    }
  }
  return sum;
}

export async function openPredictor(model: ClassifierModel, device?: Device): Promise<Predictor> {
  const { pieces, votes, ...layers } = model.parameters;
  const { width, classes } = model.sizes;
  const spell = spellingOver(model.vocabulary);
  const sumsOf = byWord((word) => {
    const spelling = spell(word);
    return { pieces: sumOfRows(pieces as Parameter, spelling), votes: sumOfRows(votes as Parameter, spelling) };
  });
  const words = { pieces: input(["batch", "length", width]), votes: input(["batch", "length", classes]) };
  const inputs = networkInputs(model.sizes);
  const pass = forward(model.sizes, asConstants(layers), words, inputs);
  const outputs = { logits: pass.logits, weights: wordWeights(pass) };
  const session = await compile<string, keyof typeof outputs>({ inputs: { ...words, ...inputs }, outputs }, device);

  return {
    async predict(texts) {
      const parts = texts.map((words) =>
        passagesOf(words).map((words) => ({ words, logits: [], weights: [] }) as Part),
      );
      for (const batch of bucketByLength(parts.flat(), ({ words }) => paddedLength(words), BATCH)) {
        const passages = batch.map(({ words }) => words);
        const positions = batch.length * longestOf(passages);
        const given = { pieces: new Float32Array(positions * width), votes: new Float32Array(positions * classes) };
        const { feeds, sizes } = padBatch(passages, model, (word, position) => {
          const sums = sumsOf(word);
          given.pieces.set(sums.pieces, position * width);
          given.votes.set(sums.votes, position * classes);
        });
        const { logits, weights } = await session.run({ ...given, ...feeds }, sizes);
        for (const [row, part] of batch.entries()) {
          for (let at = 0; at < classes; at++) part.logits.push(logits[row * classes + at] as number);
          for (let at = 0; at < part.words.length; at++) part.weights.push(weights[row * sizes.length + at] as number);
        }
      }
      return parts.map(joinPassages);
    },
    release: () => session.release(),
  };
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
