import { binary, unary } from "../elementwise";
import { broadcastShapes, describeShape } from "../shape";
import { type Operand, operator, sameType, type Tensor } from "../tensor";
import { reshape, transpose } from "./layout";
import { less, where } from "./logic";
import { sumTo } from "./reductions";

export function add(a: Operand, b: Operand): Tensor {
  return binary("Add", a, b, (gradient) => [gradient, gradient]);
}

export function sub(a: Operand, b: Operand): Tensor {
  return binary("Sub", a, b, (gradient) => [gradient, neg(gradient)]);
}

export function mul(a: Operand, b: Operand): Tensor {
  return binary("Mul", a, b, (gradient) => [mul(gradient, b), mul(gradient, a)]);
}

export function div(a: Operand, b: Operand): Tensor {
  return binary("Div", a, b, (gradient, quotient) => {
    const toA = div(gradient, b);
    return [toA, neg(mul(toA, quotient))];
  });
}

export function neg(x: Tensor): Tensor {
  return unary("Neg", x, neg);
}

export function square(x: Tensor): Tensor {
  return mul(x, x);
}

export function sqrt(x: Tensor): Tensor {
  return unary("Sqrt", x, (gradient, root) => div(gradient, mul(root, 2)));
}

export function exp(x: Tensor): Tensor {
  return unary("Exp", x, mul);
}

export function log(x: Tensor): Tensor {
  return unary("Log", x, (gradient) => div(gradient, x));
}

export function abs(x: Tensor): Tensor {
  return unary("Abs", x, (gradient) => where(less(x, 0), neg(gradient), gradient));
}

/** [..., n, k] times [..., k, m] gives [..., n, m]. The leading axes broadcast. */
export function matmul(left: Tensor, right: Tensor): Tensor {
  const [a, b] = sameType(left, right);
  if (a.shape.length < 2 || b.shape.length < 2 || a.shape.at(-1) !== b.shape.at(-2)) {
    throw new Error(`Cannot multiply the matrices ${describeShape(a.shape)} and ${describeShape(b.shape)}.`);
  }
  const batch = broadcastShapes(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const shape = [...batch, ...a.shape.slice(-2, -1), ...b.shape.slice(-1)];
  return operator("MatMul", [a, b], { type: a.type, shape }, (gradient) => {
    // A matrix shared by a batch gets its gradient from one product over all rows, not from a sum of many.
    const rows = (x: Tensor): Tensor => (b.shape.length === 2 ? reshape(x, [-1, ...x.shape.slice(-1)]) : x);
    return [sumTo(matmul(gradient, transpose(b)), a.shape), sumTo(matmul(transpose(rows(a)), rows(gradient)), b.shape)];
  });
}
