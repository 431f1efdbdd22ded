import type { Device } from "@teachline/domain/inference-protocol";
import { sumBy } from "@teachline/domain/sum-by";
import { seededRandom } from "@teachline/stats/random";
import { sigmoid } from "@teachline/tensor/ops/activations";
import { div, mul } from "@teachline/tensor/ops/arithmetic";
import { sum } from "@teachline/tensor/ops/reductions";
import { compile } from "@teachline/tensor/session";
import { constant } from "@teachline/tensor/tensor";
import { noDropout } from "../../learning/dropout";
import { fit, type Schedule } from "../../learning/fit";
import type { Network } from "../../learning/learner";
import { bucketByLength } from "../../learning/length-buckets";
import { mapParameters, type Parameters } from "../../learning/parameters";
import type { CurvePoint } from "../training/descend";
import { answerLoss } from "./next-answers";
import { feedRecords, initialReadOut, readOutGraph } from "./read-out-network";
import type { RecordedAnswer } from "./track-record";

/** The weights of the network that corrects the tracer's chances, as plain JSON. */
export type ReadOut = Record<string, { shape: number[]; values: number[] }>;

export type ReadOutTraining = {
  training: RecordedAnswer[][];
  validation: RecordedAnswer[][];
  keywords: number;
  seed: number;
  epochs: number;
  device?: Device;
  signal?: AbortSignal;
  onPoint(point: CurvePoint): void;
};

const SCHEDULE: Omit<Schedule, "epochs"> = { batch: { tokens: 1500 }, rate: 0.01, decay: 0.1 };
const PIECE_ANSWERS = 200;
const PREDICTED_AT_ONCE = { tokens: 8000 };

const NETWORK: Network<RecordedAnswer[]> = {
  build(parameters, { dropout }) {
    const { inputs, logit } = readOutGraph(parameters, dropout);
    return { inputs, loss: div(sum(mul(answerLoss(logit, inputs.score), inputs.mask)), sum(inputs.mask)) };
  },
  lengthOf: ({ length }) => length,
  feed: feedRecords,
};

/** Undefined unless it predicts the validation learners better than the tracer alone. */
export async function trainReadOut(options: ReadOutTraining): Promise<ReadOut | undefined> {
  const { training, validation, keywords, seed, epochs, device, signal, onPoint } = options;
  const start = initialReadOut(keywords, seededRandom(seed));
  const scores = validation.flat().map(({ score }) => score);
  async function lossOf(parameters: Parameters): Promise<number> {
    const chances = (await readOutChances(parameters, validation, device)).flatMap((some) => [...some]);
    const likelihoods = scores.map(
      (score, at) => (chances[at] as number) ** score * (1 - (chances[at] as number)) ** (1 - score),
    );
    return -sumBy(likelihoods, Math.log) / scores.length;
  }
  const alone = await lossOf(start);
  onPoint({ step: 0, steps: epochs, training: null, validation: alone });
  const best = await fit({
    ...SCHEDULE,
    ...{ network: NETWORK, start, epochs, seed, device, signal },
    examples: training.flatMap((record) =>
      Array.from({ length: Math.ceil(record.length / PIECE_ANSWERS) }, (_, piece) =>
        record.slice(piece * PIECE_ANSWERS, (piece + 1) * PIECE_ANSWERS),
      ),
    ),
    validate: async (parameters) => -(await lossOf(parameters)),
    onEpoch: ({ epoch, loss, score = 0 }) =>
      onPoint({ step: epoch, steps: epochs, training: loss, validation: -score }),
  });
  if (!((await lossOf(best)) < alone)) return undefined;
  return mapParameters(best, ({ shape, values }) => ({
    shape,
    values: Array.from(values, (value) => Number(value.toPrecision(6))),
  }));
}

/** For each learner's record, the chance of each answer being right. */
export async function readOutChances(
  weights: ReadOut | Parameters,
  records: RecordedAnswer[][],
  device?: Device,
): Promise<Float32Array[]> {
  const parameters = Object.entries(weights).map(([name, { values, shape }]) => [name, constant(values, shape)]);
  const { inputs, logit } = readOutGraph(Object.fromEntries(parameters), noDropout);
  const session = await compile({ inputs, outputs: { chance: sigmoid(logit) } }, device);
  const chances = new Map<RecordedAnswer[], Float32Array>();
  try {
    for (const batch of bucketByLength(records, NETWORK.lengthOf, PREDICTED_AT_ONCE)) {
      const { feeds, sizes } = feedRecords(batch);
      const { chance } = await session.run(feeds, sizes);
      for (const [learner, record] of batch.entries()) {
        chances.set(
          record,
          new Float32Array(record.length).map((_, step) => chance[step * batch.length + learner] as number),
        );
      }
    }
  } finally {
    await session.release();
  }
  return records.map((record) => chances.get(record) as Float32Array);
}
