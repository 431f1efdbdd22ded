import { binary } from "../elementwise";
import { ONNX_TYPES } from "../onnx";
import { broadcastShapes } from "../shape";
import { isFloat, type Operand, operator, sameType, type Tensor } from "../tensor";
import { sumTo } from "./reductions";

function compare(name: string, left: Operand, right: Operand): Tensor {
  const [a, b] = sameType(left, right);
  return operator(name, [a, b], { type: "bool", shape: broadcastShapes(a.shape, b.shape) });
}

export function less(a: Operand, b: Operand): Tensor {
  return compare("Less", a, b);
}

export function greater(a: Operand, b: Operand): Tensor {
  return compare("Greater", a, b);
}

export function equal(a: Operand, b: Operand): Tensor {
  return compare("Equal", a, b);
}

export function where(condition: Tensor, whenTrue: Operand, whenFalse: Operand): Tensor {
  if (condition.type !== "bool") throw new Error(`A condition must be bool, not ${condition.type}.`);
  const [a, b] = sameType(whenTrue, whenFalse);
  const shape = broadcastShapes(condition.shape, a.shape, b.shape);
  return operator("Where", [condition, a, b], { type: a.type, shape }, (gradient) => [
    undefined,
    sumTo(where(condition, gradient, 0), a.shape),
    sumTo(where(condition, 0, gradient), b.shape),
  ]);
}

function route(gradient: Tensor, secondWins: Tensor): [Tensor, Tensor] {
  return [where(secondWins, 0, gradient), where(secondWins, gradient, 0)];
}

/** The smaller of each pair. In a tie the gradient goes to `a`, here and in `max`. */
export function min(a: Operand, b: Operand): Tensor {
  return binary("Min", a, b, (gradient) => route(gradient, less(b, a)));
}

export function max(a: Operand, b: Operand): Tensor {
  return binary("Max", a, b, (gradient) => route(gradient, greater(b, a)));
}

export function clip(x: Tensor, low: Operand, high: Operand): Tensor {
  return min(max(x, low), high);
}

export function cast(x: Tensor, type: Tensor["type"]): Tensor {
  if (x.type === type) return x;
  const result = { type, shape: x.shape, attributes: { to: ONNX_TYPES[type] } };
  return operator("Cast", [x], result, (gradient) => [isFloat(x) ? cast(gradient, x.type) : undefined]);
}

/** The same values, treated as a constant by `gradients`. */
export function stopGradient(x: Tensor): Tensor {
  return operator("Identity", [x], { type: x.type, shape: x.shape });
}
