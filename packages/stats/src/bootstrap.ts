import { quantileSorted } from "simple-statistics";
import { seededRandom } from "./random";

const CONFIDENCE = 0.95;

/** One paired difference, such as one model's squared error less another's, and whose it is. */
export type ClusteredDifference = { cluster: string | number; difference: number };

export type BootstrapOptions = { seed: number; resamples?: number };

export type MeanInterval = { mean: number; low: number; high: number; clusterCount: number };

/**
 * The mean difference with its 95% percentile interval. Whole clusters are resampled, because rows about
 * one teacher are not independent. Null with fewer than two clusters, where there is nothing to resample.
 */
export function bootstrapMeanDifference(
  differences: readonly ClusteredDifference[],
  { seed, resamples = 2000 }: BootstrapOptions,
): MeanInterval | null {
  const byCluster = new Map<string | number, Total>();
  for (const { cluster, difference } of differences) {
    if (!Number.isFinite(difference)) throw new Error(`A difference for ${cluster} is ${difference}.`);
    const { sum, count } = byCluster.get(cluster) ?? { sum: 0, count: 0 };
    byCluster.set(cluster, { sum: sum + difference, count: count + 1 });
  }
  if (byCluster.size < 2) return null;

  // Sorted, so that the order of the rows does not change which clusters a seed draws.
  const clusters = [...byCluster.keys()].sort().map((cluster) => byCluster.get(cluster) as Total);
  const random = seededRandom(seed);
  const means = Array.from({ length: resamples }, () => pooledMean(clusters.map(() => random.pick(clusters))));
  means.sort((a, b) => a - b);
  const tail = (1 - CONFIDENCE) / 2;
  return {
    mean: pooledMean(clusters),
    low: quantileSorted(means, tail),
    high: quantileSorted(means, 1 - tail),
    clusterCount: clusters.length,
  };
}

type Total = { sum: number; count: number };

function pooledMean(totals: Total[]): number {
  return totals.reduce((all, { sum }) => all + sum, 0) / totals.reduce((all, { count }) => all + count, 0);
}
