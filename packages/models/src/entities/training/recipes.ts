import type { TaggerTraining } from "./train-tagger";

export type Recipe = Pick<TaggerTraining, "rate" | "rateFactors" | "batch" | "dropout" | "decay" | "adversarial">;

/** Chosen on Universal NER's validation text. */
export const OVER_ENCODER: Recipe = { rate: 0.002, batch: { tokens: 640 }, dropout: 0.3, decay: 0.05 };

/** A row of a table is moved only by the batches that use it, so it takes longer steps. */
export const OVER_OWN_EMBEDDINGS: Recipe = { ...OVER_ENCODER, rate: 0.005, rateFactors: { embeddings: 3 } };
