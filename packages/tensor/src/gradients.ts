import { add } from "./ops/arithmetic";
import { zerosLike } from "./ops/layout";
import { describeShape } from "./shape";
import { dependents, type Gradient, isFloat, nodesBehind, scalar, type Tensor } from "./tensor";

/**
 * Reverse-mode differentiation: carries `seeds`, the gradients of `outputs`, back to `sources`.
 * The tensors in `boundary` count as independent, whatever they were computed from.
 */
export function backpropagate(
  outputs: readonly Tensor[],
  seeds: readonly Gradient[],
  sources: readonly Tensor[],
  boundary?: ReadonlySet<Tensor>,
): Gradient[] {
  const nodes = nodesBehind(outputs, boundary);
  const varying = dependents(sources, nodes);
  const isWanted = (tensor: Tensor): boolean => varying.has(tensor) && isFloat(tensor);
  const totals = new Map<Tensor, Tensor>();
  const accumulate = (tensors: readonly Tensor[], terms: readonly Gradient[]): void => {
    for (const [index, tensor] of tensors.entries()) {
      const [term, total] = [terms[index], totals.get(tensor)];
      if (term && isWanted(tensor)) totals.set(tensor, total ? add(total, term) : term);
    }
  };

  accumulate(outputs, seeds);
  for (const node of nodes.toReversed()) {
    const incoming = node.outputs.map((output) => totals.get(output));
    const wanted = node.inputs.map(isWanted);
    if (node.backward && incoming.some(Boolean) && wanted.includes(true)) {
      accumulate(node.inputs, node.backward(incoming, wanted));
    }
  }
  return sources.map((source) => totals.get(source));
}

/** The gradient of a scalar with respect to each named tensor, as more graph. It may be used inside a scan's step. */
export function gradients<Name extends string>(loss: Tensor, parameters: Record<Name, Tensor>): Record<Name, Tensor> {
  if (loss.shape.length > 0) throw new Error(`A loss must be a scalar, not ${describeShape(loss.shape)}.`);
  const entries = Object.entries<Tensor>(parameters);
  const found = backpropagate([loss], [scalar(1, loss.type)], Object.values(parameters));
  return Object.fromEntries(
    entries.map(([name, parameter], index) => [name, found[index] ?? zerosLike(parameter)]),
  ) as Record<Name, Tensor>;
}
