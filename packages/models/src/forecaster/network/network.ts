import type { Preprocessing } from "@teachline/stats/preprocessing";
import { relu } from "@teachline/tensor/ops/activations";
import { add, matmul } from "@teachline/tensor/ops/arithmetic";
import type { Tensor } from "@teachline/tensor/tensor";

export type { Rows } from "@teachline/stats/preprocessing";

/** `regression` predicts a number; `classification`, the probability that a target of 0 or 1 is 1. */
export type Task = "regression" | "classification";

/** A trained BP network, as plain JSON. */
export type Network = {
  task: Task;
  preprocessing: Preprocessing;
  /** The width of each layer, from the preprocessed features to the one output. */
  layerSizes: number[];
  /** Row-major, under the names and in the shapes of `parameterShapes`. */
  parameters: Record<string, number[]>;
  /** A prediction (for classification, its log-odds) is offset + scale × the last layer's output. */
  target: { offset: number; scale: number };
};

export type ParameterShapes = Record<string, [rows: number, columns: number]>;

export function parameterShapes(layerSizes: readonly number[]): ParameterShapes {
  return Object.fromEntries(
    layerSizes.slice(1).flatMap((width, layer) => [
      [`weights${layer}`, [layerSizes[layer] as number, width]],
      [`biases${layer}`, [1, width]],
    ]),
  );
}

/** The same names, each with a new value. */
export function mapNamed<From, To>(
  named: Record<string, From>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(named).map(([name, value]) => [name, change(value, name)]));
}

/**
 * [rows, features] to [rows, 1], with ReLU between the layers.
 * Parameters with a leading axis run that many networks at once, and give [networks, rows, 1].
 */
export function forward(parameters: Record<string, Tensor>, features: Tensor): Tensor {
  let signal = features;
  for (let layer = 0; `weights${layer}` in parameters; layer++) {
    const weighted = matmul(layer === 0 ? signal : relu(signal), parameters[`weights${layer}`] as Tensor);
    signal = add(weighted, parameters[`biases${layer}`] as Tensor);
  }
  return signal;
}
