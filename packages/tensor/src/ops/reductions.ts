import { elementCount, resolveAxis, type Shape } from "../shape";
import { integerList, operator, type Tensor } from "../tensor";
import { div, mul } from "./arithmetic";
import { broadcastTo, reshape } from "./layout";
import { cast, equal } from "./logic";

/** One axis, several, or (left out) all. */
type Axes = number | readonly number[] | undefined;
type Options = { keepAxes?: boolean };

function resolveAxes(x: Tensor, axes: Axes): number[] {
  return [axes ?? [...x.shape.keys()]].flat().map((axis) => resolveAxis(axis, x.shape.length));
}

/** `derivative` sees the gradient and the result with the reduced axes kept, so both broadcast against x. */
function reduce(
  name: string,
  x: Tensor,
  axes: Axes,
  { keepAxes = false }: Options,
  derivative: (gradient: Tensor, result: Tensor) => Tensor,
): Tensor {
  const reduced = resolveAxes(x, axes);
  if (reduced.length === 0) return x;
  const kept = x.shape.map((size, axis) => (reduced.includes(axis) ? 1 : size));
  const shape = keepAxes ? kept : x.shape.filter((_, axis) => !reduced.includes(axis));
  const spec = { type: x.type, shape, attributes: { keepdims: Number(keepAxes) } };
  return operator(name, [x, integerList(reduced)], spec, (gradient, result) => [
    derivative(reshape(gradient, kept), reshape(result, kept)),
  ]);
}

export function sum(x: Tensor, axes?: Axes, options: Options = {}): Tensor {
  return reduce("ReduceSum", x, axes, options, (gradient) => broadcastTo(gradient, x.shape));
}

export function mean(x: Tensor, axes?: Axes, options: Options = {}): Tensor {
  const reduced = resolveAxes(x, axes);
  const count = integerList([elementCount(x.shape.filter((_, axis) => reduced.includes(axis)))]);
  return div(sum(x, axes, options), cast(reshape(count, []), x.type));
}

/** The largest element. Ties share the gradient. */
export function largest(x: Tensor, axes?: Axes, options: Options = {}): Tensor {
  return reduce("ReduceMax", x, axes, options, (gradient, result) => {
    const winners = cast(equal(x, result), x.type);
    return mul(winners, div(gradient, sum(winners, axes, { keepAxes: true })));
  });
}

/** Undoes broadcasting: sums over the axes that `shape` lacks or has as 1. */
export function sumTo(x: Tensor, shape: Shape): Tensor {
  const added = x.shape.length - shape.length;
  const axes = [...x.shape.keys()].filter((axis) => x.shape[axis] !== (shape[axis - added] ?? 1));
  const onlyAdded = axes.length === added && axes.every((axis) => axis < added);
  return reshape(sum(x, axes, { keepAxes: !onlyAdded }), shape);
}
