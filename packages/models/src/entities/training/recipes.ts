import { sumBy } from "@teachline/domain/sum-by";
import type { TaggerModel } from "../tagger-model";
import type { TaggerTraining } from "./train-tagger";

export type Recipe = Pick<TaggerTraining, "rate" | "rateFactors" | "batch" | "dropout" | "decay" | "adversarial">;

/** Chosen on Universal NER's validation text. */
export const OVER_ENCODER: Recipe = { rate: 0.002, batch: { tokens: 640 }, dropout: 0.3, decay: 0.05 };

/** A row of a table is moved only by the batches that use it, so it takes longer steps. */
export const OVER_OWN_EMBEDDINGS: Recipe = { ...OVER_ENCODER, rate: 0.005, rateFactors: { embeddings: 3 } };

const [MIN_BATCHES_PER_EPOCH, MIN_BATCH_TOKENS] = [40, 64];

export function characterCount(texts: readonly { text: string }[]): number {
  return sumBy(texts, ({ text }) => text.length);
}

/** Little text gets smaller batches, or it would take too few steps to learn anything. */
export function recipeFor({ vocabulary }: TaggerModel, texts: readonly { text: string }[]): Recipe {
  const recipe = vocabulary ? OVER_OWN_EMBEDDINGS : OVER_ENCODER;
  const tokens = Math.min(recipe.batch.tokens, characterCount(texts) / MIN_BATCHES_PER_EPOCH);
  return { ...recipe, batch: { tokens: Math.max(MIN_BATCH_TOKENS, tokens) } };
}
