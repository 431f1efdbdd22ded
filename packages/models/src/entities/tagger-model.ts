import { Refusal } from "@teachline/domain/refusal";
import type { Parameters } from "../learning/parameters";
import { type Precision, readSafetensors, writeSafetensors } from "../weights/safetensors";
import type { Design } from "./design";

const FORMAT = "teachline-tagger-1";

/** A tagger reads either its own embeddings of `vocabulary`, or the layers of the encoder with that id. */
export type TaggerModel = {
  design: Design;
  types: string[];
  vocabulary?: string[];
  encoderId?: string;
  parameters: Parameters;
};

export function writeTagger({ parameters, ...description }: TaggerModel, precision: Precision = "int8"): Uint8Array {
  const metadata = { format: FORMAT, tagger: JSON.stringify(description) };
  return writeSafetensors({ metadata, tensors: parameters }, precision);
}

export function readTagger(weights: Uint8Array): TaggerModel {
  const { metadata, tensors } = readSafetensors(weights);
  if (metadata.format !== FORMAT || !metadata.tagger) {
    throw new Refusal("invalid", {
      en: "These weights are not those of an entity tagger that this version can read.",
      zh: "这些权重不是本版本能读取的实体识别模型。",
    });
  }
  return { ...JSON.parse(metadata.tagger), parameters: tensors };
}
