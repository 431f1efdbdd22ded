import { type ColumnReport, describePreprocessing } from "@teachline/stats/preprocessing";
import { featureRows } from "./backtest";
import type { Example } from "./examples";
import { FEATURE_NAMES } from "./features";

export type FeatureReport = ColumnReport & { name: (typeof FEATURE_NAMES)[number] };

/** What preprocessing found in the rows of one training run. */
export type Preparation = { rows: number; repeats?: number; features: FeatureReport[] };

export function describePreparation(examples: Example[]): Preparation {
  const columns = describePreprocessing(featureRows(examples));
  return {
    rows: examples.length,
    features: FEATURE_NAMES.map((name, index) => ({ name, ...(columns[index] as ColumnReport) })),
  };
}

/** For rows too few to train on. Nothing was filled in, and the mean of so few could be one teacher's self-rating. */
export function describeUnused(examples: Example[]): Preparation {
  const { rows, features } = describePreparation(examples);
  return { rows, features: features.map((feature) => ({ ...feature, fill: null })) };
}
