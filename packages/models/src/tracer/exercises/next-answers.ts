import type { Device } from "@teachline/domain/inference-protocol";
import { sigmoid, softplus } from "@teachline/tensor/ops/activations";
import { add, div, mul, sub } from "@teachline/tensor/ops/arithmetic";
import { gather } from "@teachline/tensor/ops/indexing";
import { reshape } from "@teachline/tensor/ops/layout";
import { sum } from "@teachline/tensor/ops/reductions";
import { compile } from "@teachline/tensor/session";
import { input, scalar, type Tensor } from "@teachline/tensor/tensor";
import { carryOn, type Plan, planBatch } from "../../scoring/plan-batch";
import type { HeardSitting } from "../../scoring/sittings";
import { initialState } from "../../scoring/teacher-state";
import { oddsSlope } from "../answers";
import { parametersOf, type TracerParameters } from "../parameters";
import type { Tracer } from "../tracer";
import { type Carried, type TracerInput, tracerGraph } from "../tracer-graph";
import type { Objective } from "../training/descend";
import { ratingsIn } from "../training/objectives";

const BATCH_LEARNERS = 32;
const LEG_ANSWERS = 100;

type AnswerGraph = { inputs: Record<TracerInput | "askedAt", Tensor>; carried: Record<Carried, Tensor>; logit: Tensor };

/** `logit` is [steps, batch]: the log-odds of each answer being right, from the state just before it. */
function answerGraph(tracer: Tracer, parameters: TracerParameters, corrects: boolean): AnswerGraph {
  const { inputs, outputs, expected, expectedVariance, correctionBefore } = tracerGraph(tracer, parameters);
  const { shape } = inputs.value;
  const askedAt = input(shape, "int32");
  const level = add(reshape(expected, shape), corrects ? gather(reshape(correctionBefore, [-1]), askedAt) : 0);
  const slope = oddsSlope(reshape(expectedVariance, shape), scalar(tracer.sources.assessment.itemSd ** 2));
  const { shift, explained, explainedVariance, embedding } = outputs;
  return {
    inputs: { ...inputs, askedAt },
    carried: { shift, explained, explainedVariance, embedding: corrects ? embedding : inputs.embedding },
    logit: mul(slope, sub(level, 50)),
  };
}

/** Each sitting is one answer, so steps and sittings are laid out alike. */
function askedAtOf({ keywords }: Tracer, { feeds }: Plan): Int32Array {
  return (feeds.target as Int32Array).map((target, step) => step * keywords.length + target);
}

/** The cross-entropy of a score from 0 to 1. */
export function answerLoss(logit: Tensor, score: Tensor): Tensor {
  return sub(softplus(logit), mul(score, logit));
}

/** The loss of each answer. Without `corrects` the graph layers are not run. */
export function nextAnswers(tracer: Tracer, corrects: boolean): Objective {
  return {
    build(parameters) {
      const { inputs, logit } = answerGraph(tracer, parameters, corrects);
      return { inputs, loss: sum(mul(answerLoss(logit, div(inputs.value, 100)), inputs.count)) };
    },
    feed: (plan) => ({ feeds: { askedAt: askedAtOf(tracer, plan) }, count: ratingsIn(plan) }),
  };
}

/** For each history, the chance of each answer being right, from the whole of the history before it. */
export async function predictAnswers(
  tracer: Tracer,
  histories: HeardSitting[][],
  { device, signal }: { device?: Device; signal?: AbortSignal } = {},
): Promise<Float32Array[]> {
  const corrects = tracer.graph.layers.output.values.some((weight) => weight !== 0);
  const { inputs, carried, logit } = answerGraph(tracer, parametersOf(tracer), corrects);
  const session = await compile({ inputs, outputs: { ...carried, chance: sigmoid(logit) } }, device);
  const learners = histories.map((history) => ({ history, chances: new Float32Array(history.length) }));
  const byLength = learners.toSorted((a, b) => b.history.length - a.history.length);
  try {
    for (let first = 0; first < byLength.length; first += BATCH_LEARNERS) {
      const batch = byLength
        .slice(first, first + BATCH_LEARNERS)
        .map((one) => ({ ...one, state: initialState(tracer) }));
      for (let from = 0; from < (batch[0]?.history.length as number); from += LEG_ANSWERS) {
        signal?.throwIfAborted();
        const walks = batch
          .filter(({ history }) => from < history.length)
          .map((one) => ({ ...one, sittings: one.history.slice(from, from + LEG_ANSWERS) }));
        const plan = planBatch(tracer, walks);
        const result = await session.run({ ...plan.feeds, askedAt: askedAtOf(tracer, plan) }, plan.sizes);
        carryOn(walks, result);
        for (const [learner, { sittings, chances }] of walks.entries()) {
          for (const step of sittings.keys())
            chances[from + step] = result.chance[step * walks.length + learner] as number;
        }
      }
    }
  } finally {
    await session.release();
  }
  return learners.map(({ chances }) => chances);
}
