import { seededRandom } from "@teachline/stats/random";
import type { Predictor } from "../forecaster/network/predictor";

/** Each order is also walked backwards, which makes the result exact for features that interact only in pairs. */
const ORDERS = 32;

/**
 * Sampled Shapley values of one prediction against a baseline row. The features take their real values one at a time,
 * in a random order, and each is credited with the step that it causes. Every order's steps add up to the prediction
 * less the baseline's, and so does their mean. The orders are always the same, so that a page does not flicker.
 */
export async function shapleyValues(
  predictor: Pick<Predictor, "predict">,
  row: Float32Array,
  baseline: Float32Array,
): Promise<{ atBaseline: number; values: number[] }> {
  const featureCount = row.length;
  const random = seededRandom(1);
  const orders = Array.from({ length: ORDERS }, () => random.shuffle([...row.keys()])).flatMap((order) => [
    order,
    order.toReversed(),
  ]);

  // [orders, features + 1, features]
  const features = new Float32Array(orders.length * (featureCount + 1) * featureCount);
  let at = 0;
  for (const order of orders) {
    const mixed = baseline.slice();
    features.set(mixed, featureCount * at++);
    for (const feature of order) {
      mixed[feature] = row[feature] as number;
      features.set(mixed, featureCount * at++);
    }
  }
  const predictions = await predictor.predict({ features, featureCount });

  const values = Array.from(row, () => 0);
  for (const [index, order] of orders.entries()) {
    for (const [step, feature] of order.entries()) {
      const before = index * (featureCount + 1) + step;
      (values[feature] as number) +=
        ((predictions[before + 1] as number) - (predictions[before] as number)) / orders.length;
    }
  }
  return { atBaseline: predictions[0] as number, values };
}
