import type { Device } from "@teachline/domain/inference-protocol";
import type { Random } from "@teachline/stats/random";
import { gradients } from "@teachline/tensor/gradients";
import { compile, runOnce } from "@teachline/tensor/session";
import { input, type Tensor, type Values } from "@teachline/tensor/tensor";
import type { Plan } from "../../scoring/plan-batch";
import { parametersOf, type TracerParameters, withParameters } from "../parameters";
import type { Tracer } from "../tracer";
import type { Tuning } from "./knobs";
import { type Piece, planPieces, toBatches } from "./pieces";
import { startTurning } from "./turning";

/** What to make small. `loss` is summed over the `count` ratings of a batch that it judges. */
export type Objective = {
  build(parameters: TracerParameters): { inputs: Record<string, Tensor>; loss: Tensor };
  feed(plan: Plan): { feeds?: Record<string, Values>; count: number };
};

/** Losses are the mean negative log-likelihood of a rating. At step 0 nothing has been trained on yet. */
export type CurvePoint = { step: number; steps: number; training: number | null; validation: number };

export type Descent = {
  tuning: Tuning;
  objective: Objective;
  training: Piece[];
  validation: Piece[];
  steps: number;
  /** How many times the validation pieces are scored on the way, and how many of those may pass without a gain. */
  checks: number;
  patience: number;
  /** The start is kept unless the validation loss falls by this much. */
  minGain?: number;
  random: Random;
  device?: Device;
  signal?: AbortSignal;
  onPoint?(point: CurvePoint): void;
};

const WARM_UP_STEPS = 5;

/** Turns the knobs down the gradient of the graph that serves, and returns the tracer that did best on validation. */
export async function descend(tracer: Tracer, descent: Descent): Promise<Tracer> {
  const { tuning, objective, training, steps, random, device, signal } = descent;
  const knobs = Object.entries(tuning.knobs).map(([name, knob]) => ({
    name: `knob ${name}`,
    tensor: input(knob.shape ?? [knob.centre.length]),
    turning: startTurning(knob),
  }));
  const knobInputs = Object.fromEntries(knobs.map(({ name, tensor }) => [name, tensor]));
  const fixed = parametersOf(tracer);
  const parameters = { ...fixed, ...tuning.parameters((name) => knobInputs[`knob ${name}`] as Tensor, fixed) };
  const { inputs: dataInputs, loss } = objective.build(parameters);
  const inputs = { ...dataInputs, ...knobInputs };
  const outputs: Record<string, Tensor> = { loss, ...gradients(loss, knobInputs) };
  const learning = await compile({ inputs, outputs }, device);
  const judging = await compile<string, string>({ inputs, outputs: { loss } }, device);
  const settings = (): Record<string, Float32Array> =>
    Object.fromEntries(knobs.map(({ name, turning }) => [name, turning.values.slice()]));

  async function run(session: typeof learning, batch: Piece[], tally: Tally): Promise<Record<string, Values>> {
    signal?.throwIfAborted();
    const plan = planPieces(tracer, batch);
    const { feeds, count } = objective.feed(plan);
    const result = await session.run({ ...plan.feeds, ...feeds, ...settings() }, plan.sizes);
    tally.loss += result.loss?.[0] as number;
    tally.count += count;
    return result;
  }
  const validationBatches = toBatches(descent.validation, random);
  async function validate(step: number, trained?: Tally): Promise<number> {
    const tally = { loss: 0, count: 0 };
    for (const batch of validationBatches) await run(judging, batch, tally);
    descent.onPoint?.({ step, steps, training: trained ? meanLoss(trained) : null, validation: meanLoss(tally) });
    return meanLoss(tally);
  }

  try {
    const start = { settings: settings(), loss: await validate(0) };
    let [best, misses, trained] = [start, 0, { loss: 0, count: 0 }];
    let batches = toBatches(training, random);
    const share = 1 / batches.length;
    for (let step = 1; step <= steps && misses < descent.patience; step++) {
      if (batches.length === 0) batches = toBatches(training, random);
      const slopes = await run(learning, batches.pop() as Piece[], trained);
      const pace = Math.min(1, step / WARM_UP_STEPS) * (1 - (step - 1) / steps);
      if (knobs.every(({ name }) => slopes[name]?.every(Number.isFinite))) {
        for (const { name, turning } of knobs) turning.step(slopes[name] as Values, share, pace);
      }
      if (step % Math.ceil(steps / descent.checks) !== 0 && step !== steps) continue;
      const loss = await validate(step, trained);
      trained = { loss: 0, count: 0 };
      misses++;
      if (loss < best.loss) [best, misses] = [{ settings: settings(), loss }, 0];
    }
    const chosen = best.loss < start.loss - (descent.minGain ?? 0) ? best : start;
    const graph = { inputs: knobInputs, outputs: parameters as Required<TracerParameters> };
    return withParameters(tracer, await runOnce(graph, chosen.settings));
  } finally {
    await Promise.all([learning.release(), judging.release()]);
  }
}

type Tally = { loss: number; count: number };

function meanLoss({ loss, count }: Tally): number {
  return loss / Math.max(1, count);
}
