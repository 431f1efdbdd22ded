import { add, mul } from "@teachline/tensor/ops/arithmetic";
import { compile, type Device } from "@teachline/tensor/session";
import { input } from "@teachline/tensor/tensor";
import { bucketByLength } from "../learning/length-buckets";
import { asConstants, type Parameter } from "../learning/parameters";
import type { ClassifierModel } from "./model";
import { forward, networkInputs, wordWeights } from "./network";
import { longestOf, padBatch, paddedLength } from "./pad-batch";
import { byWord, type Spelling, spellingOver } from "./pieces";
import { passagesOf, type Word } from "./read-words";
import { type Tally, tallyWith } from "./votes";

/** Small enough for a batch's intermediate values to stay in the processor's cache. */
const BATCH = { tokens: 384 };

/** `logits` come before calibration. `weights` has an entry for each word of the text. */
export type Prediction = { logits: number[]; weights: number[] };

export type Predictor = { predict(texts: readonly Word[][]): Promise<Prediction[]>; release(): Promise<void> };

/** Adds a word's vector to `vectors` at `start`: the same sum of pieces that training makes inside its graph. */
function addVector(
  { rows, shares }: Spelling,
  { shape, values }: Parameter,
  vectors: Float32Array,
  start: number,
): void {
  const width = shape[1] as number;
  for (let slot = 0; slot < rows.length; slot++) {
    const from = (rows[slot] as number) * width;
    const share = shares[slot] as number;
    if (from < 0) continue;
    for (let at = 0; at < width; at++) (vectors[start + at] as number) += share * (values[from + at] as number);
  }
}

export async function openPredictor(model: ClassifierModel, device?: Device): Promise<Predictor> {
  const { pieces, ...layers } = model.parameters;
  const { width, classes } = model.sizes;
  const spell = byWord(spellingOver(model.vocabulary));
  const [vectors, inputs] = [input(["batch", "length", width]), networkInputs(model.sizes)];
  const [tally, voted] = [tallyWith(model.votes), input(["batch", classes])];
  const pass = forward(model.sizes, asConstants(layers), vectors, inputs);
  const logits = add(pass.logits, mul(voted, model.voteWeight));
  const outputs = { logits, weights: wordWeights({ ...pass, logits }) };
  const session = await compile<string, keyof typeof outputs>(
    { inputs: { vectors, voted, ...inputs }, outputs },
    device,
  );

  return {
    async predict(texts) {
      const parts = texts.map((words) =>
        passagesOf(words).map((words) => ({ words, logits: [], weights: [] }) as Part),
      );
      for (const batch of bucketByLength(parts.flat(), ({ words }) => paddedLength(words), BATCH)) {
        const passages = batch.map(({ words }) => words);
        const vectors = new Float32Array(batch.length * longestOf(passages) * width);
        const { feeds, sizes } = padBatch(passages, model, (word, at) =>
          addVector(spell(word), pieces as Parameter, vectors, at * width),
        );
        const tallies = passages.map(tally);
        const voted = new Float32Array(batch.length * classes);
        for (const [row, { margins }] of tallies.entries()) voted.set(margins, row * classes);
        const { logits, weights } = await session.run({ vectors, voted, ...feeds }, sizes);
        for (const [row, part] of batch.entries()) {
          for (let at = 0; at < classes; at++) part.logits.push(logits[row * classes + at] as number);
          const [{ scale, ballots }, answer] = [tallies[row] as Tally, likeliest(part.logits)];
          part.weights = ballots.map(
            ({ sums }, at) =>
              (weights[row * sizes.length + at] as number) + model.voteWeight * scale * (sums[answer] as number),
          );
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
