import type { Random } from "@teachline/stats/random";
import { relu } from "@teachline/tensor/ops/activations";
import { add, matmul, mul } from "@teachline/tensor/ops/arithmetic";
import { concat, gather } from "@teachline/tensor/ops/indexing";
import { squeeze, unsqueeze } from "@teachline/tensor/ops/layout";
import { sum } from "@teachline/tensor/ops/reductions";
import { input, type Tensor } from "@teachline/tensor/tensor";
import { lstm } from "../../entities/network/lstm";
import type { Dropout } from "../../learning/dropout";
import type { Batch } from "../../learning/learner";
import { filled, glorot, type Parameters } from "../../learning/parameters";
import { RECORD_FEATURES, type RecordedAnswer } from "./track-record";

const SIZES = { embedding: 16, memory: 48, hidden: 64 };
const DROPOUT = 0.3;
/** Slows a keyword's own output weights, which have less to learn from than the shared ones. */
const KEYWORD_OUTPUT_SCALE = 0.3;

type Input = keyof RecordedAnswer | "mask";

/** Its correction is zero. */
export function initialReadOut(keywords: number, random: Random): Parameters {
  const { embedding, memory, hidden } = SIZES;
  const width = 2 * embedding + RECORD_FEATURES;
  return {
    keywordVectors: filled([keywords, embedding], () => random.normal(0, 0.1)),
    previousVectors: filled([1 + 2 * keywords, embedding], () => random.normal(0, 0.1)),
    input: glorot(4 * memory, width, random),
    recurrent: glorot(4 * memory, memory, random),
    bias: filled([4 * memory]),
    hidden: glorot(width + memory, hidden, random),
    hiddenBias: filled([hidden]),
    output: filled([hidden, 1]),
    keywordOutput: filled([keywords, hidden]),
  };
}

/** `logit` is [steps, batch]: the tracer's log-odds, plus what an LSTM and one hidden layer make of the track record. */
export function readOutGraph(
  parameters: Record<string, Tensor>,
  dropout: Dropout,
): { inputs: Record<Input, Tensor>; logit: Tensor } {
  const of = (name: string): Tensor => parameters[name] as Tensor;
  const shape = ["steps", "batch"];
  const inputs = {
    score: input(shape),
    logit: input(shape),
    keyword: input(shape, "int32"),
    previous: input(shape, "int32"),
    features: input([...shape, RECORD_FEATURES]),
    mask: input(shape),
  };
  const embedded = concat(
    [gather(of("keywordVectors"), inputs.keyword), gather(of("previousVectors"), inputs.previous)],
    -1,
  );
  const known = concat([dropout(embedded, DROPOUT), inputs.features], -1);
  const weights = { input: of("input"), recurrent: of("recurrent"), bias: of("bias") };
  const memory = dropout(lstm(known, unsqueeze(inputs.mask, -1), weights), DROPOUT);
  const hidden = relu(add(matmul(concat([known, memory], -1), of("hidden")), of("hiddenBias")));
  const own = sum(mul(dropout(hidden, DROPOUT), gather(of("keywordOutput"), inputs.keyword)), -1);
  const correction = add(squeeze(matmul(hidden, of("output")), -1), mul(own, KEYWORD_OUTPUT_SCALE));
  return { inputs, logit: add(inputs.logit, correction) };
}

export function feedRecords(records: RecordedAnswer[][]): Batch & { feeds: Record<Input, ArrayLike<number>> } {
  const [steps, batch] = [Math.max(...records.map(({ length }) => length)), records.length];
  const feeds = {
    score: new Float32Array(steps * batch),
    logit: new Float32Array(steps * batch),
    keyword: new Int32Array(steps * batch),
    previous: new Int32Array(steps * batch),
    features: new Float32Array(steps * batch * RECORD_FEATURES),
    mask: new Float32Array(steps * batch),
  };
  for (const [learner, record] of records.entries()) {
    for (const [step, answer] of record.entries()) {
      const at = step * batch + learner;
      feeds.score[at] = answer.score;
      feeds.logit[at] = answer.logit;
      feeds.keyword[at] = answer.keyword;
      feeds.previous[at] = answer.previous;
      feeds.features.set(answer.features, at * RECORD_FEATURES);
      feeds.mask[at] = 1;
    }
  }
  return { feeds, sizes: { steps, batch } };
}
