import { z } from "zod";

/** The parts that a tagger may have. Equations are those of the paper on governance elements. */
const switches = z.object({
  /** Attention over the encoder's last layers (10-12). Without it, the last layer alone. */
  layerAttention: z.boolean(),
  /** Attention over the position vectors around each token (13-16). */
  localPosition: z.boolean(),
  bilstm: z.boolean(),
  /** The LSTM decoder that sees its own last label scores (17-23). */
  decoder: z.boolean(),
  /** Attention over the whole sentence (24-29). */
  globalAttention: z.boolean(),
  /** Each token's place in its word, and that word's class or shape. */
  wordFeatures: z.boolean(),
  /** A comment's own ratings. */
  scoreFeatures: z.boolean(),
});
export type Switches = z.infer<typeof switches>;

const size = z.int().min(1).max(1024);

/** `inputSize` is the width of a token's vector, and `stateSize` that of each LSTM. */
export const designSchema = switches.extend({ inputSize: size, stateSize: size });
export type Design = z.infer<typeof designSchema>;

export const FULL_DESIGN: Design = {
  layerAttention: true,
  localPosition: true,
  bilstm: true,
  decoder: true,
  globalAttention: true,
  wordFeatures: true,
  scoreFeatures: true,
  inputSize: 192,
  stateSize: 96,
};

/** Over its own embeddings a tagger has no layers to attend to. */
export const SMALL_DESIGN: Design = { ...FULL_DESIGN, layerAttention: false, inputSize: 128 };

/** The most tokens that the network reads at once. */
export const WINDOW_TOKENS = 192;
/** How many position vectors a token attends to. */
export const POSITION_WINDOW = 5;
