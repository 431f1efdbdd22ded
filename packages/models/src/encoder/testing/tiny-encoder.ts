import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { seededRandom } from "@teachline/stats/random";
import { type StoredTensor, writeSafetensors } from "../../weights/safetensors";
import { bertShapes } from "../bert-layout";

const SPECIAL_TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"];

type Options = { seed?: number; width?: number; maxTokens?: number };

/** A BERT of five layers with random weights, in the hub's layout. Special tokens that `vocabulary` lacks go before it. */
export async function writeTinyEncoder(
  folder: string,
  vocabulary: string[],
  { seed = 1, width = 16, maxTokens = 510 }: Options = {},
): Promise<void> {
  const pieces = [...new Set([...SPECIAL_TOKENS.filter((token) => !vocabulary.includes(token)), ...vocabulary])];
  const sizes = {
    width,
    innerWidth: 2 * width,
    depth: 5,
    headCount: 2,
    positionCount: maxTokens + 2,
    segmentCount: 2,
    vocabularySize: pieces.length,
    epsilon: 1e-12,
  };
  const random = seededRandom(seed);
  const tensors: Record<string, StoredTensor> = {};
  for (const [name, shape] of Object.entries(bertShapes(sizes))) {
    // Words stand out from the rest, so that a head can learn from them.
    const spread = name.includes("word_embeddings") ? 1 : 0.5 / Math.sqrt(width);
    const centre = name.endsWith("LayerNorm.weight") ? 1 : 0;
    const values = new Float32Array(shape.reduce((count, size) => count * size)).map(
      () => centre + spread * random.normal(),
    );
    tensors[name] = { shape, values };
  }
  const config = {
    model_type: "bert",
    hidden_act: "gelu",
    hidden_size: sizes.width,
    intermediate_size: sizes.innerWidth,
    num_hidden_layers: sizes.depth,
    num_attention_heads: sizes.headCount,
    max_position_embeddings: sizes.positionCount,
    type_vocab_size: sizes.segmentCount,
    vocab_size: sizes.vocabularySize,
    layer_norm_eps: sizes.epsilon,
  };
  const vocab = Object.fromEntries(pieces.map((piece, id) => [piece, id]));
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "config.json"), JSON.stringify(config));
  await writeFile(join(folder, "tokenizer.json"), JSON.stringify({ model: { vocab } }));
  await writeFile(join(folder, "model.safetensors"), writeSafetensors({ metadata: { format: "pt" }, tensors }));
}
