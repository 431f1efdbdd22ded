import { seededRandom } from "@teachline/stats/random";
import { gradients } from "../gradients";
import { mul } from "../ops/arithmetic";
import { sum } from "../ops/reductions";
import { compile } from "../session";
import { factorsOf, type Shape } from "../shape";
import { input, type Tensor } from "../tensor";

const SIZES = { batch: 2, steps: 4 };
const STEP = 1e-6;

function countOf(shape: Shape): number {
  const { fixed, names } = factorsOf(shape);
  return names.reduce((count, name) => count * SIZES[name as keyof typeof SIZES], fixed);
}

/**
 * The largest gap, in float64, between the gradient of a random weighting of `build`'s result and its central
 * finite difference, over every element of every input. Also the largest slope, which shows that there was one.
 */
export async function gradientGap(
  shapes: Shape[],
  build: (...inputs: Tensor[]) => Tensor,
): Promise<{ gap: number; largestSlope: number }> {
  const random = seededRandom(1);
  const parameters = Object.fromEntries(shapes.map((shape, index) => [`x${index}`, input(shape, "float64")]));
  const result = build(...Object.values(parameters));
  const inputs = { ...parameters, weights: input(result.shape, "float64") };
  const loss = sum(mul(result, inputs.weights));
  const feeds = Object.fromEntries(
    Object.entries(inputs).map(([name, { shape }]) => [
      name,
      new Float64Array(countOf(shape)).map(() => random.normal()),
    ]),
  );

  const session = await compile<string, string>({ inputs, outputs: { loss, ...gradients(loss, parameters) } });
  const slopes = await session.run(feeds, SIZES);
  let gap = 0;
  let largestSlope = 0;
  for (const name of Object.keys(parameters)) {
    for (const [index, value] of feeds[name].entries()) {
      const lossAt = async (moved: number): Promise<number> =>
        (await session.run({ ...feeds, [name]: feeds[name].with(index, moved) }, SIZES)).loss[0];
      const difference = ((await lossAt(value + STEP)) - (await lossAt(value - STEP))) / (2 * STEP);
      gap = Math.max(gap, Math.abs(difference - slopes[name][index]));
      largestSlope = Math.max(largestSlope, Math.abs(difference));
    }
  }
  await session.release();
  return { gap, largestSlope };
}
