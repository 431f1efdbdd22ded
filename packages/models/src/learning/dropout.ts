import type { Random } from "@teachline/stats/random";
import { mul } from "@teachline/tensor/ops/arithmetic";
import type { Sizes } from "@teachline/tensor/session";
import { factorsOf, type Shape } from "@teachline/tensor/shape";
import { input, type Tensor } from "@teachline/tensor/tensor";

/** Zeroes a share of x and scales up the rest. With 1 along an axis of `shape`, one mask serves that whole axis. */
export type Dropout = (x: Tensor, rate: number, shape?: Shape) => Tensor;

export const noDropout: Dropout = (x) => x;

const POOL_SIZE = 2 ** 18;

export function countOf(shape: Shape, sizes: Sizes): number {
  const { fixed, names } = factorsOf(shape);
  return names.reduce((count, name) => count * (sizes[name] as number), fixed);
}

/**
 * Masks are fed to the graph, so that a seed repeats them on any device. Drawing each afresh would cost more than the
 * step itself, so a mask is a stretch of one long pool, from a random place.
 */
export function dropoutMasks(poolRandom: Random): {
  dropout: Dropout;
  inputs: Record<string, Tensor>;
  draw(sizes: Sizes, random: Random): Record<string, Float32Array>;
} {
  const inputs: Record<string, Tensor> = {};
  const masks: { name: string; shape: Shape; pool: Float32Array }[] = [];
  return {
    inputs,
    dropout(x, rate, shape = x.shape) {
      if (rate === 0) return x;
      const name = `dropout ${masks.length}`;
      const pool = new Float32Array(POOL_SIZE).map(() => (poolRandom.uniform() < rate ? 0 : 1 / (1 - rate)));
      masks.push({ name, shape, pool });
      inputs[name] = input(shape);
      return mul(x, inputs[name]);
    },
    draw: (sizes, random) =>
      Object.fromEntries(
        masks.map(({ name, shape, pool }) => {
          const mask = new Float32Array(countOf(shape, sizes));
          for (let at = 0; at < mask.length; at += POOL_SIZE / 2) {
            const start = random.integer(POOL_SIZE / 2);
            mask.set(pool.subarray(start, start + Math.min(POOL_SIZE / 2, mask.length - at)), at);
          }
          return [name, mask];
        }),
      ),
  };
}
