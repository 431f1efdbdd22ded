import { logSoftmax, relu, sigmoid, softmax, softplus, tanh } from "../ops/activations";
import { abs, add, div, exp, log, matmul, mul, neg, sqrt, square, sub } from "../ops/arithmetic";
import { concat, gather, slice } from "../ops/indexing";
import { broadcastTo, fill, reshape, squeeze, transpose, unsqueeze, zerosLike } from "../ops/layout";
import { cast, clip, equal, greater, less, max, min, stopGradient, where } from "../ops/logic";
import { largest, mean, sum, sumTo } from "../ops/reductions";
import type { Shape } from "../shape";
import { constant, type Tensor } from "../tensor";

type Build = (...inputs: Tensor[]) => Tensor;

/** What a graph gives for x = [[1, -2], [3, 4]], and graphs, with their inputs' shapes, whose gradients to check. */
type Case = { value: [build: Build, expected: number[]]; slopes: [shapes: Shape[], build: Build][] };

export const X = [1, -2, 3, 4];

const { E, SQRT2 } = Math;
const M: Shape = ["batch", 3];
const CUBE: Shape = ["batch", 3, 2];
const row = (x: Tensor): Tensor => constant([2, 4], [2], x.type as "float32");
const indices = (values: number[], shape?: number[]): Tensor => constant(values, shape, "int32");
const positive = (x: Tensor): Tensor => add(square(x), 0.5);

function one(build: Build, expected: number[], domain: Build = (x) => x): Case {
  return { value: [build, expected], slopes: [[[M], (x) => build(domain(x))]] };
}

function two(build: Build, expected: number[], domain: Build = (x) => x): Case {
  const pairs: Shape[][] = [
    [M, M],
    [M, [3]],
    [[], M],
    [
      ["batch", 1, 2],
      [3, 1],
    ],
  ];
  return {
    value: [(x) => build(x, row(x)), expected],
    slopes: pairs.map((pair) => [pair, (a, b) => build(a, domain(b))]),
  };
}

function comparison(compare: Build, expected: number[]): Case {
  return two((a, b) => mul(a, cast(compare(a, b), a.type)), expected);
}

function reduction(reduce: typeof sum, expectedByRow: number[]): Case {
  const variants: Build[] = [(x) => reduce(x), (x) => reduce(x, 0), (x) => reduce(x, [0, -1], { keepAxes: true })];
  return { value: [(x) => reduce(x, 1), expectedByRow], slopes: variants.map((build) => [[CUBE], build]) };
}

function shaped(value: Case["value"], ...builds: Build[]): Case {
  return { value, slopes: builds.map((build) => [[CUBE], build]) };
}

const ROW_TOTALS = [E + E ** -2, E ** 3 + E ** 4];
const SHARES = X.map((x, index) => E ** x / ROW_TOTALS[index >> 1]);

export const CASES: Record<string, Case> = {
  add: two(add, [3, 2, 5, 8]),
  sub: two(sub, [-1, -6, 1, 0]),
  mul: two(mul, [2, -8, 6, 16]),
  div: two(div, [0.5, -0.5, 1.5, 1], positive),
  min: two(min, [1, -2, 2, 4]),
  max: two(max, [2, 4, 3, 4]),
  where: two((a, b) => where(less(a, 0), b, a), [1, 4, 3, 4]),
  less: comparison(less, [1, -2, 0, 0]),
  greater: comparison(greater, [0, 0, 3, 0]),
  equal: one((x) => where(equal(x, 3), 0, x), [1, -2, 0, 4]),
  neg: one(neg, [-1, 2, -3, -4]),
  square: one(square, [1, 4, 9, 16]),
  abs: one(abs, [1, 2, 3, 4]),
  sqrt: one((x) => sqrt(abs(x)), [1, SQRT2, 3 ** 0.5, 2], positive),
  log: one((x) => log(abs(x)), [1, 2, 3, 4].map(Math.log), positive),
  exp: one(exp, X.map(Math.exp)),
  tanh: one(tanh, X.map(Math.tanh)),
  sigmoid: one(
    sigmoid,
    X.map((x) => 1 / (1 + E ** -x)),
  ),
  softplus: one(
    softplus,
    X.map((x) => Math.log1p(E ** x)),
  ),
  relu: one(relu, [1, 0, 3, 4]),
  clip: one((x) => clip(x, -0.5, 1), [1, -0.5, 1, 1]),
  cast: one((x) => add(x, cast(cast(div(x, 2), "int32"), x.type)), [1, -3, 4, 6]),
  // Finite differences cannot see a stopped gradient, so here it stops one that is zero; gradients.test.ts has the rest.
  stopGradient: one((x) => add(x, stopGradient(sub(x, x))), X),
  fill: one((x) => mul(x, fill(x.shape, 3, x.type)), [3, -6, 9, 12]),
  zerosLike: one((x) => sub(zerosLike(x), x), [-1, 2, -3, -4]),
  sum: reduction(sum, [-1, 7]),
  mean: reduction(mean, [-0.5, 3.5]),
  largest: reduction(largest, [1, 4]),
  softmax: shaped([softmax, SHARES], softmax, (x) => softmax(x, 1)),
  logSoftmax: shaped([logSoftmax, SHARES.map(Math.log)], logSoftmax, (x) => logSoftmax(x, 0)),
  sumTo: shaped([(x) => sumTo(x, [2]), [4, 2]], (x) => sumTo(x, [3, 1])),
  reshape: shaped(
    [(x) => sum(reshape(x, [-1, 1, 2]), 0), [4, 2]],
    (x) => reshape(x, [-1, 2]),
    (x) => reshape(x, [6, -1]),
  ),
  unsqueeze: shaped([(x) => sum(unsqueeze(x, 1), 1), X], (x) => unsqueeze(x, -1)),
  squeeze: shaped([(x) => sum(squeeze(unsqueeze(x, 0), 0), 0), [4, 2]], (x) => squeeze(slice(x, 1, 0, 1), 1)),
  transpose: shaped([transpose, [1, 3, -2, 4]], transpose, (x) => transpose(x, [2, 0, 1])),
  broadcastTo: shaped([(x) => broadcastTo(x, [2, 2, 2]), [...X, ...X]], (x) => broadcastTo(x, ["steps", ...CUBE])),
  slice: shaped(
    [(x) => slice(x, 1, 1, 2), [-2, 4]],
    (x) => slice(x, 1, 1, 2),
    (x) => slice(x, -1, 0, 1),
  ),
  concat: {
    value: [(x) => concat([x, neg(x)], 1), [1, -2, -1, 2, 3, 4, -3, -4]],
    slopes: [[[M, ["batch", 2]], (a, b) => concat([a, b, a], -1)]],
  },
  gather: shaped(
    [(x) => gather(x, indices([1, 1, 0])), [3, 4, 3, 4, 1, -2]],
    (x) => gather(x, indices([2, 0, 2, 2], [2, 2]), 1),
    (x) => gather(x, indices([1], [])),
    (x) => gather(x, fill(["steps"], 1, "int32"), -1),
  ),
  matmul: {
    value: [(x) => matmul(x, x), [-5, -10, 15, 10]],
    slopes: [
      [[M, [3, 2]], matmul],
      [[CUBE, [2, 4]], matmul],
      [[[4, 3], CUBE], matmul],
      [[CUBE, ["batch", 2, 4]], matmul],
      [[["steps", 1, 2, 3], CUBE], matmul],
      [[CUBE, CUBE], (a, b) => mul(matmul(transpose(a), b), 0.3)],
    ],
  },
};
