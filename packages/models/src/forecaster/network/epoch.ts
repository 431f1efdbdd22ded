import { gradients } from "@teachline/tensor/gradients";
import { add, mul, sub } from "@teachline/tensor/ops/arithmetic";
import { gather } from "@teachline/tensor/ops/indexing";
import { zerosLike } from "@teachline/tensor/ops/layout";
import { mean } from "@teachline/tensor/ops/reductions";
import { scan } from "@teachline/tensor/scan";
import { compile, type Device } from "@teachline/tensor/session";
import { input, type Tensor } from "@teachline/tensor/tensor";
import type { Parameters } from "./initial-weights";
import { forward, mapNamed, type ParameterShapes } from "./network";
import type { Examples, Objective } from "./objective";

/** The parameters, and the last change to each. */
export type Descent = { parameters: Parameters; changes: Parameters };

export type EpochResult = {
  descent: Descent;
  /** The parameters averaged over the epoch's steps, which cancels most of the small batches' jitter. */
  averaged: Parameters;
  trainingError: number;
  /** Of the averaged parameters, like `validationOutputs`. */
  validationError: number;
  validationOutputs: Float32Array;
};

export type EpochRunner = {
  /** `order` lists training rows, a whole number of batches of them. */
  run(descent: Descent, rate: number, order: Int32Array): Promise<EpochResult>;
  release(): Promise<void>;
};

type Plan = {
  shapes: ParameterShapes;
  objective: Objective;
  training: Examples;
  validation: Examples;
  batchSize: number;
  batchCount: number;
  momentum: number;
  weightDecay: number;
  device: Device;
};

/** One epoch as one graph: a scan over the batches, then the validation rows. */
export async function compileEpoch(plan: Plan): Promise<EpochRunner> {
  const { shapes, objective, training, validation, batchCount, momentum, weightDecay } = plan;
  // A scan's state and a session's feeds are flat, so each group of parameters takes a prefix.
  const prefixed = <Value>(group: string, named: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(named).map(([name, value]) => [`${group}.${name}`, value]));
  const groupOf = <Value>(group: string, flat: Record<string, Value>): Record<string, Value> =>
    mapNamed(shapes, (_, name) => flat[`${group}.${name}`] as Value);
  const newParameters = (): Record<string, Tensor> => mapNamed(shapes, (shape) => input(shape));

  const start = { ...prefixed("parameters", newParameters()), ...prefixed("changes", newParameters()) };
  const data = {
    features: input([training.targets.length, training.featureCount]),
    targets: input([training.targets.length, 1]),
    validationFeatures: input([validation.targets.length, validation.featureCount]),
    validationTargets: input([validation.targets.length, 1]),
    order: input([batchCount, plan.batchSize], "int32"),
    rate: input([]),
  };

  const totals = prefixed("totals", mapNamed(groupOf("parameters", start), zerosLike));
  const end = scan({ state: { ...start, ...totals }, sequences: { batch: data.order } }, (state, { batch }) => {
    const parameters = groupOf("parameters", state);
    const error = objective.error(forward(parameters, gather(data.features, batch)), gather(data.targets, batch));
    const slopes = gradients(mul(error, data.rate), parameters);
    // Equation 5: Δw(t) = -η ∂E/∂w + α Δw(t - 1). The slopes already hold η.
    const changes = mapNamed(groupOf("changes", state), (last, name) =>
      sub(mul(last, momentum), slopes[name] as Tensor),
    );
    // Momentum makes a steady slope count 1 / (1 - α) times, and the decay must keep pace with it.
    const kept = sub(1, mul(data.rate, weightDecay / (1 - momentum)));
    const next = mapNamed(parameters, (value, name) =>
      add(name.startsWith("weights") ? mul(value, kept) : value, changes[name] as Tensor),
    );
    const sums = mapNamed(groupOf("totals", state), (total, name) => add(total, next[name] as Tensor));
    return {
      state: { ...prefixed("parameters", next), ...prefixed("changes", changes), ...prefixed("totals", sums) },
      outputs: { error },
    };
  });

  const averaged = mapNamed(groupOf("totals", end.state), (total) => mul(total, 1 / batchCount));
  const validationOutputs = forward(averaged, data.validationFeatures);
  const outputs = {
    ...end.state,
    ...prefixed("averaged", averaged),
    trainingError: mean(end.outputs.error),
    validationError: objective.error(validationOutputs, data.validationTargets),
    validationOutputs,
  };
  const session = await compile({ inputs: { ...start, ...data }, outputs }, plan.device);

  return {
    async run({ parameters, changes }, rate, order) {
      const result = (await session.run({
        ...prefixed("parameters", parameters),
        ...prefixed("changes", changes),
        features: training.features,
        targets: training.targets,
        validationFeatures: validation.features,
        validationTargets: validation.targets,
        order,
        rate: [rate],
      })) as Record<keyof typeof outputs, Float32Array>;
      return {
        descent: { parameters: groupOf("parameters", result), changes: groupOf("changes", result) },
        averaged: groupOf("averaged", result),
        trainingError: result.trainingError[0] as number,
        validationError: result.validationError[0] as number,
        validationOutputs: result.validationOutputs,
      };
    },
    release: session.release,
  };
}
