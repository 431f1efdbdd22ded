import type { Random } from "@teachline/stats/random";
import { gather } from "@teachline/tensor/ops/indexing";
import { compile, type Device } from "@teachline/tensor/session";
import { constant, input } from "@teachline/tensor/tensor";
import { forward, mapNamed, type ParameterShapes } from "./network";
import type { Examples, Objective } from "./objective";

export type Parameters = Record<string, Float32Array>;

const POPULATION = 40;
const GENERATIONS = 15;
const ELITE = 2;
const TOURNAMENT = 3;
const MUTATION_RATE = 0.02;
const SAMPLE_ROWS = 1024;
// The output layer starts small, so that a new network predicts nearly the mean.
const OUTPUT_GAIN = 0.1;

/** He's initialisation: weights have the variance 2 / inputs, and biases are 0. */
function initialSpread(name: string, [inputs, outputs]: [number, number]): number {
  return name.startsWith("biases") ? 0 : Math.sqrt(2 / inputs) * (outputs === 1 ? OUTPUT_GAIN : 1);
}

export function randomParameters(shapes: ParameterShapes, random: Random): Parameters {
  return mapNamed(shapes, (shape, name) => {
    const spread = initialSpread(name, shape);
    return new Float32Array(shape[0] * shape[1]).map(() => random.normal(0, spread));
  });
}

type Search = { shapes: ParameterShapes; examples: Examples; objective: Objective; random: Random; device: Device };

/**
 * The paper's genetic search for initial weights: elitism, tournaments, uniform crossover and Gaussian mutation.
 * Fitness is the error on one sample of the training rows, and a whole generation is one batched product a layer.
 */
export async function evolveParameters({ shapes, examples, objective, random, device }: Search): Promise<Parameters> {
  const rows = examples.targets.length;
  const sample = random.shuffle([...examples.targets.keys()]).slice(0, SAMPLE_ROWS);
  const picked = constant(sample, [sample.length], "int32");
  const features = gather(constant(examples.features, [rows, examples.featureCount]), picked);
  const targets = gather(constant(examples.targets, [rows, 1]), picked);
  const inputs = mapNamed(shapes, (shape) => input([POPULATION, ...shape]));
  const errors = objective.error(forward(inputs, features), targets);
  const session = await compile({ inputs, outputs: { errors } }, device);

  async function rank(population: Parameters[]): Promise<Parameters[]> {
    const feeds = mapNamed(shapes, ([height, width], name) => {
      const stacked = new Float32Array(POPULATION * height * width);
      for (const [index, member] of population.entries()) stacked.set(member[name] ?? [], index * height * width);
      return stacked;
    });
    const { errors } = await session.run(feeds);
    return population
      .map((member, index) => ({ member, error: errors[index] as number }))
      .sort((a, b) => a.error - b.error)
      .map(({ member }) => member);
  }

  try {
    let ranked = await rank(Array.from({ length: POPULATION }, () => randomParameters(shapes, random)));
    for (let generation = 1; generation < GENERATIONS; generation++) {
      const children = Array.from({ length: POPULATION - ELITE }, () => breed(ranked, shapes, random));
      ranked = await rank([...ranked.slice(0, ELITE), ...children]);
    }
    return ranked[0] as Parameters;
  } finally {
    await session.release();
  }
}

function breed(ranked: Parameters[], shapes: ParameterShapes, random: Random): Parameters {
  const select = (): Parameters =>
    ranked[Math.min(...Array.from({ length: TOURNAMENT }, () => random.integer(ranked.length)))] as Parameters;
  const [first, second] = [select(), select()];
  return mapNamed(shapes, (shape, name) => {
    const spread = initialSpread(name, shape);
    const other = second[name] as Float32Array;
    return (first[name] as Float32Array).map((own, gene) => {
      const inherited = random.uniform() < 0.5 ? own : (other[gene] as number);
      return random.uniform() < MUTATION_RATE ? random.normal(inherited, spread) : inherited;
    });
  });
}
