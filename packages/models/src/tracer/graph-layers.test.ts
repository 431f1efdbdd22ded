import { seededRandom } from "@teachline/stats/random";
import { gradients } from "@teachline/tensor/gradients";
import { add, div, log, mul, square } from "@teachline/tensor/ops/arithmetic";
import { mean } from "@teachline/tensor/ops/reductions";
import { compile, runOnce } from "@teachline/tensor/session";
import { constant, input } from "@teachline/tensor/tensor";
import { expect, test } from "vitest";
import { planBatch } from "../scoring/plan-batch";
import { createScorer } from "../scoring/scorer";
import { toSittings } from "../scoring/sittings";
import { initialState } from "../scoring/teacher-state";
import { KEYWORD_IDS, largestGap, MODEL, modelWithEveryPartLive, shownNumbers, sitting } from "../testing/histories";
import { neighbourMean } from "./graph-layers";
import { ownEdgeWeight } from "./own-edges";
import { parametersOf } from "./parameters";
import { tracerGraph } from "./tracer-graph";

const evidence = [
  ...sitting(0, "self", "", KEYWORD_IDS.slice(0, 4), 80),
  ...sitting(20, "log", "", KEYWORD_IDS.slice(0, 9), 6),
  ...sitting(40, "observation", "Li", [KEYWORD_IDS[1], "teaching-design"], 40),
  ...sitting(300, "observation", "Li", KEYWORD_IDS.slice(2, 4), 65),
];

test("a convolution sums the neighbours by equation 8, with self-loops and the teacher's own edge weights", async () => {
  const { tracer } = MODEL;
  const random = seededRandom(2);
  const [use, x] = [KEYWORD_IDS.map(random.uniform), KEYWORD_IDS.map(random.uniform)];
  const mention = KEYWORD_IDS.map(random.uniform);
  const own = (node) => ({ use: use[node], mention: mention[node] });
  const links = tracer.edges.flatMap((edge) => {
    const [i, j] = [KEYWORD_IDS.indexOf(edge.from), KEYWORD_IDS.indexOf(edge.to)];
    const weight = ownEdgeWeight(tracer, edge.weight, own(i), own(j));
    return [
      { i, j, weight },
      { i: j, j: i, weight },
    ];
  });
  const around = (node) => [...links.filter(({ i }) => i === node), { j: node, weight: 1 }];
  const degree = (node) => around(node).reduce((sum, { weight }) => sum + weight, 0);
  const expected = x.map((_, i) =>
    around(i).reduce((sum, { j, weight }) => sum + (weight * x[j]) / Math.sqrt(degree(i) * degree(j)), 0),
  );

  const asRow = (values) => constant(values, [1, 1, values.length]);
  const { sums } = await runOnce(
    { inputs: {}, outputs: { sums: neighbourMean(tracer, asRow(use), asRow(mention))(asRow(x)) } },
    {},
  );
  expect(largestGap([...sums], expected)).toBeLessThan(1e-5);
});

test("the correction starts at zero, and an output layer moves levels by no more than its bound", async () => {
  const shown = async (change) => {
    const model = structuredClone(MODEL);
    change(model.tracer.graph);
    const scorer = await createScorer(model, "cpu");
    const [{ points }] = await scorer.score([{ checkpoint: null, evidence }]).finally(scorer.release);
    return shownNumbers(model, points, ["level"]);
  };
  const filterAlone = await shown((graph) => Object.assign(graph, { maxCorrection: 0 }));
  expect(await shown(() => {})).toEqual(filterAlone);
  const moved = largestGap(await shown((graph) => graph.layers.output.values.fill(20)), filterAlone);
  expect(moved).toBeGreaterThan(1);
  expect(moved).toBeLessThan(MODEL.tracer.graph.maxCorrection + 0.01);
});

test("gradients reach every parameter of the filter and the graph, and match finite differences", async () => {
  const { tracer } = modelWithEveryPartLive();
  const constants = parametersOf(tracer, "float64");
  const values = await runOnce({ inputs: {}, outputs: constants }, {});
  const parameters = Object.fromEntries(
    Object.entries(constants).map(([name, { shape }]) => [name, input(shape, "float64")]),
  );
  const { inputs, outputs, surprise, surpriseVariance } = tracerGraph(tracer, parameters);
  const likelihood = mean(add(div(square(surprise), surpriseVariance), log(surpriseVariance)));
  const loss = add(likelihood, mul(mean(square(outputs.level)), 0.01));
  const session = await compile({
    inputs: { ...inputs, ...parameters },
    outputs: { loss, ...gradients(loss, parameters) },
  });
  const walks = [evidence, evidence.slice(2, 15)].map((rows) => ({
    state: initialState(tracer),
    sittings: toSittings(tracer, rows),
  }));
  const { feeds, sizes } = planBatch(tracer, walks);
  const run = (changed) => session.run({ ...feeds, ...values, ...changed }, sizes);

  const slopes = await run({});
  const random = seededRandom(6);
  for (const [name, value] of Object.entries(values)) {
    const direction = value.map(() => random.normal());
    const lossAt = async (step) => (await run({ [name]: value.map((x, i) => x + step * direction[i]) })).loss[0];
    const measured = ((await lossAt(1e-5)) - (await lossAt(-1e-5))) / 2e-5;
    const derived = direction.reduce((sum, x, i) => sum + x * slopes[name][i], 0);
    expect(Math.abs(measured), name).toBeGreaterThan(1e-5);
    expect(derived / measured, name).toBeCloseTo(1, 3);
  }
  await session.release();
});
