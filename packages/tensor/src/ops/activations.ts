import { unary } from "../elementwise";
import { resolveAxis } from "../shape";
import { operator, type Tensor } from "../tensor";
import { abs, add, exp, log, mul, neg, square, sub } from "./arithmetic";
import { sum } from "./reductions";

export function tanh(x: Tensor): Tensor {
  return unary("Tanh", x, (gradient, y) => mul(gradient, sub(1, square(y))));
}

export function sigmoid(x: Tensor): Tensor {
  return unary("Sigmoid", x, (gradient, y) => mul(gradient, mul(y, sub(1, y))));
}

export function relu(x: Tensor): Tensor {
  return unary("Relu", x, (gradient, y) => mul(gradient, operator("Sign", [y], y)));
}

/** log(1 + e^x), written so that it cannot overflow. ONNX Runtime's own has no float64 kernel. */
export function softplus(x: Tensor): Tensor {
  const magnitude = abs(x);
  // (x + |x|) / 2 rather than relu(x), so that the two kinks cancel and the slope at 0 is one half.
  return add(mul(add(x, magnitude), 0.5), log(add(1, exp(neg(magnitude)))));
}

export function softmax(x: Tensor, axis = -1): Tensor {
  const result = { ...x, attributes: { axis: resolveAxis(axis, x.shape.length) } };
  return operator("Softmax", [x], result, (gradient, y) => [
    mul(y, sub(gradient, sum(mul(gradient, y), axis, { keepAxes: true }))),
  ]);
}

export function logSoftmax(x: Tensor, axis = -1): Tensor {
  const result = { ...x, attributes: { axis: resolveAxis(axis, x.shape.length) } };
  return operator("LogSoftmax", [x], result, (gradient, y) => [
    sub(gradient, mul(exp(y), sum(gradient, axis, { keepAxes: true }))),
  ]);
}
