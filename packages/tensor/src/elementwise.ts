import { sumTo } from "./ops/reductions";
import { broadcastShapes } from "./shape";
import { type Operand, operator, sameType, type Tensor } from "./tensor";

export function unary(name: string, x: Tensor, derivative: (gradient: Tensor, result: Tensor) => Tensor): Tensor {
  return operator(name, [x], { type: x.type, shape: x.shape }, (gradient, result) => [derivative(gradient, result)]);
}

/** `derivative` gives both gradients in the result's shape; they are summed back to the operands' shapes here. */
export function binary(
  name: string,
  left: Operand,
  right: Operand,
  derivative: (gradient: Tensor, result: Tensor) => [Tensor, Tensor],
): Tensor {
  const [a, b] = sameType(left, right);
  return operator(name, [a, b], { type: a.type, shape: broadcastShapes(a.shape, b.shape) }, (gradient, result) => {
    const [toA, toB] = derivative(gradient, result);
    return [sumTo(toA, a.shape), sumTo(toB, b.shape)];
  });
}
