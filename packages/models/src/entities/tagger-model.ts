import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import { z } from "zod";
import type { Parameters } from "../learning/parameters";
import { hasShapes, parseDescription } from "../weights/check-weights";
import { type Precision, readSafetensors, writeSafetensors } from "../weights/safetensors";
import { designSchema } from "./design";
import { initialParameters } from "./network/initial-parameters";

const FORMAT = "teachline-tagger-1";

const description = z.object({
  design: designSchema,
  types: z.array(z.string()),
  vocabulary: z.array(z.string()).optional(),
  encoderId: z.string().optional(),
});

/** A tagger reads either its own embeddings of `vocabulary`, or the layers of the encoder with that id. */
export type TaggerModel = z.infer<typeof description> & { parameters: Parameters };

export function writeTagger({ parameters, ...described }: TaggerModel, precision: Precision = "int8"): Uint8Array {
  const metadata = { format: FORMAT, tagger: JSON.stringify(described) };
  return writeSafetensors({ metadata, tensors: parameters }, precision);
}

export function readTagger(weights: Uint8Array): TaggerModel {
  const { metadata, tensors } = readSafetensors(weights);
  const described = metadata.format === FORMAT ? parseDescription(description, metadata.tagger) : undefined;
  if (described) {
    const { design, types, vocabulary } = described;
    const encoder = vocabulary ? undefined : { width: tensors.projection?.shape[0] ?? 0 };
    const expected = {
      ...initialParameters(design, types.length, seededRandom(1), encoder),
      ...(vocabulary && { embeddings: { shape: [vocabulary.length, design.inputSize] } }),
    };
    if (hasShapes(tensors, expected)) return { ...described, parameters: tensors };
  }
  throw new Refusal("invalid", {
    en: "These weights are not those of an entity tagger that this version can read.",
    zh: "这些权重不是本版本能读取的实体识别模型。",
  });
}
