import type { Random } from "@teachline/stats/random";
import type { Tracer, Weights } from "./tracer";

/** All that `runGraphLayers` can offer a node. */
const NODE_FEATURES = 9;

/** Random layers whose correction is zero. `skipped` is how many features also go straight to the gated update. */
export function initialLayers(
  random: Random,
  {
    embedding,
    features = NODE_FEATURES,
    skipped = features,
  }: { embedding: number; features?: number; skipped?: number },
): Tracer["graph"]["layers"] {
  // Glorot's uniform range, rounded so that the model's hash is the same on every machine.
  const layer = (inputs: number): Weights => ({
    shape: [inputs, embedding],
    values: Array.from({ length: inputs * embedding }, () =>
      Number(((2 * random.uniform() - 1) * Math.sqrt(6 / (inputs + embedding))).toFixed(4)),
    ),
  });
  return {
    convolution1: layer(features),
    convolution2: layer(embedding),
    gate: layer(2 * embedding + skipped),
    candidate: layer(2 * embedding + skipped),
    output: { shape: [embedding, 1], values: new Array(embedding).fill(0) },
  };
}
