import type { Random } from "@teachline/stats/random";
import { filled, glorot, type Parameters } from "../../learning/parameters";
import { type Design, POSITION_WINDOW, WINDOW_TOKENS } from "../design";
import { SCORE_FEATURES } from "../text/score-features";
import { WORD_FEATURES } from "../text/word-features";
import { OUTSIDE, tagCountOf } from "./tags";

const ATTENTION_SIZE = 16;
/** Most tokens are in no entity. Starting there also keeps types that a corpus does not label from filling its gaps. */
const OUTSIDE_BIAS = 5;

/** All but the embeddings of a tagger that has its own. */
export function initialParameters(
  design: Design,
  typeCount: number,
  random: Random,
  encoder?: { width: number },
): Parameters {
  const { inputSize, stateSize } = design;
  const tagCount = tagCountOf(typeCount);
  const attention = (name: string, width: number): Parameters => ({
    [`${name}.hidden`]: glorot(width, ATTENTION_SIZE, random),
    [`${name}.energy`]: filled([ATTENTION_SIZE, 1]),
  });
  const lstm = (name: string, width: number): Parameters => {
    const bias = filled([4 * stateSize]);
    bias.values.fill(1, 2 * stateSize, 3 * stateSize); // The forget gate starts open.
    return {
      [`${name}.input`]: glorot(4 * stateSize, width, random),
      [`${name}.recurrent`]: glorot(4 * stateSize, stateSize, random),
      [`${name}.bias`]: bias,
    };
  };
  const contextSize = design.bilstm ? 2 * stateSize : inputSize;
  const topSize = design.decoder ? stateSize : contextSize;
  const bias = filled([tagCount]);
  bias.values[OUTSIDE] = OUTSIDE_BIAS;
  return {
    ...(encoder && { projection: glorot(encoder.width, inputSize, random) }),
    ...(encoder && design.layerAttention && attention("layers", encoder.width)),
    ...(design.wordFeatures && { "words.vectors": filled([WORD_FEATURES, inputSize], () => random.normal(0, 0.1)) }),
    // Zeros, so that ratings change nothing until a tagger has been trained on some.
    ...(design.scoreFeatures && { "ratings.vectors": filled([SCORE_FEATURES, inputSize]) }),
    ...(design.localPosition && {
      "position.vectors": filled([WINDOW_TOKENS + POSITION_WINDOW - 1, inputSize], () => random.normal(0, 0.02)),
      ...attention("position", inputSize),
    }),
    ...(design.bilstm && { ...lstm("forward", inputSize), ...lstm("backward", inputSize) }),
    ...(design.decoder && {
      ...lstm("decoder", contextSize),
      "decoder.peephole": filled([stateSize]),
      "decoder.tags": glorot(stateSize, tagCount, random),
      "decoder.feedback": filled([3 * stateSize, tagCount], () => random.normal(0, 0.02)),
    }),
    ...(design.globalAttention && {
      ...attention("sentence", topSize),
      "sentence.token": glorot(topSize, stateSize, random),
      "sentence.summary": glorot(topSize, stateSize, random),
      "sentence.bias": filled([stateSize]),
      "sentence.tags": glorot(stateSize, tagCount, random),
    }),
    "context.tags": glorot(contextSize, tagCount, random),
    "tags.bias": bias,
    transitions: filled([tagCount, tagCount]),
  };
}
