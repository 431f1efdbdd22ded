import { broadcastShapes, completeShape, describeShape, resolveAxis, type Shape, sameShape } from "../shape";
import { integerList, operator, scalar, type Tensor } from "../tensor";
import { sumTo } from "./reductions";

/** One size may be -1, for "the rest". */
export function reshape(x: Tensor, target: Shape): Tensor {
  const shape = completeShape(x.shape, target);
  if (sameShape(shape, x.shape)) return x;
  const result = { type: x.type, shape, attributes: { allowzero: 1 } };
  return operator("Reshape", [x, integerList(shape)], result, (gradient) => [reshape(gradient, x.shape)]);
}

/** Adds an axis of size 1, which is `axis` of the result. */
export function unsqueeze(x: Tensor, axis: number): Tensor {
  return reshape(x, x.shape.toSpliced(resolveAxis(axis, x.shape.length + 1), 0, 1));
}

/** Removes an axis of size 1. */
export function squeeze(x: Tensor, axis: number): Tensor {
  return reshape(x, x.shape.toSpliced(resolveAxis(axis, x.shape.length), 1));
}

/** Axis i of the result is axis `order[i]` of x. By default the last two axes change places. */
export function transpose(x: Tensor, order?: readonly number[]): Tensor {
  const rank = x.shape.length;
  const axes = [...x.shape.keys()];
  const perm = (order ?? [...axes.slice(0, -2), -1, -2]).map((axis) => resolveAxis(axis, rank));
  if (perm.length !== rank || new Set(perm).size !== rank) {
    throw new Error(`${describeShape(perm)} is not an order of ${rank} axes.`);
  }
  const shape = perm.flatMap((axis) => x.shape.slice(axis, axis + 1));
  // Nothing moves between a row and a column, and ONNX Runtime multiplies by a plain vector three times as fast.
  const long = perm.filter((axis) => x.shape[axis] !== 1);
  if (long.every((axis, index) => axis > (long[index - 1] ?? -1))) return reshape(x, shape);
  const inverse = axes.map((axis) => perm.indexOf(axis));
  return operator("Transpose", [x], { type: x.type, shape, attributes: { perm } }, (gradient) => [
    transpose(gradient, inverse),
  ]);
}

export function broadcastTo(x: Tensor, shape: Shape): Tensor {
  if (sameShape(x.shape, shape)) return x;
  if (!sameShape(broadcastShapes(x.shape, shape), shape)) {
    throw new Error(`Cannot broadcast ${describeShape(x.shape)} to ${describeShape(shape)}.`);
  }
  return operator("Expand", [x, integerList(shape)], { type: x.type, shape }, (gradient) => [sumTo(gradient, x.shape)]);
}

export function fill(shape: Shape, value: number, type: Tensor["type"] = "float32"): Tensor {
  return broadcastTo(scalar(value, type), shape);
}

export function zerosLike(x: Tensor): Tensor {
  return fill(x.shape, 0, x.type);
}
