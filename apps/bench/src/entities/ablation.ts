import type { Design } from "@teachline/models/entities/design";
import { evaluateTagger } from "@teachline/models/entities/evaluate-tagger";
import { readTagger } from "@teachline/models/entities/tagger-model";
import { withTagger } from "@teachline/models/entities/training/train-tagger";
import { percent } from "../harness/text-models";
import { readUner } from "./data-sets";
import { f1Of, type Workshop } from "./workshop";

type Variant = { design?: Partial<Design>; adversarial?: number; ownEmbeddings?: boolean };

const EPOCHS = 4;
const PLAIN = {
  layerAttention: false,
  localPosition: false,
  decoder: false,
  globalAttention: false,
  wordFeatures: false,
};

export const VARIANTS: Record<string, Variant> = {
  "bilstm-crf": { design: PLAIN, ownEmbeddings: true },
  "bert-crf": { design: { ...PLAIN, bilstm: false } },
  "bert-bilstm-attention-crf": { design: { ...PLAIN, globalAttention: true } },
  full: {},
  "full-adversarial": { adversarial: 0.02 },
  "no-layer-attention": { design: { layerAttention: false } },
  "no-local-position": { design: { localPosition: false } },
  "no-decoder": { design: { decoder: false } },
  "no-global-attention": { design: { globalAttention: false } },
  "no-word-features": { design: { wordFeatures: false } },
};

/** Each variant on Universal NER Chinese, with the same seed and schedule. */
export async function benchAblation({ folder, encoder }: Workshop, names = Object.keys(VARIANTS)): Promise<void> {
  const [train, valid] = [await readUner(folder, "zh", "train"), await readUner(folder, "zh", "dev")];
  const test = await readUner(folder, "zh", "test");
  for (const name of names) {
    const { design, adversarial = 0, ownEmbeddings } = VARIANTS[name] as Variant;
    // Embeddings that start from nothing need longer.
    const over = ownEmbeddings ? { epochs: 2 * EPOCHS } : { epochs: EPOCHS, encoder };
    const { weights, metrics } = await evaluateTagger(
      { train, valid, test },
      { design, adversarial, seed: 1, ...over },
    );
    const validation = await withTagger(readTagger(weights), { encoder }, (tagger) => f1Of(tagger, valid));
    console.log(`${name}: validation F1 ${percent(validation)}, test F1 ${percent(metrics.f1 as number)}`);
  }
}
