import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import { z } from "zod";
import type { Parameter, Parameters } from "../learning/parameters";
import { hasShapes, parseDescription } from "../weights/check-weights";
import { readSafetensors, writeSafetensors } from "../weights/safetensors";
import { initialLayers } from "./network";
import type { WordEncoder } from "./read-words";
import type { Votes } from "./votes";

const FORMAT = "teachline-indicators-1";
const size = z.int().min(0).max(4096);

const description = z.object({
  sizes: z.object({
    width: size.min(1),
    filters: size.min(1),
    attentionWidth: size,
    featureWidth: size,
    classes: size,
  }),
  /** In the order of the logits. Null is "none". */
  labels: z.array(z.string().nullable()).min(2),
  /** The piece of each row of the table `pieces`. */
  vocabulary: z.array(z.string()),
  grams: z.array(z.string()),
  /** The logits are (the network's + voteWeight × the votes' margins) / temperature. */
  voteWeight: z.number().min(0),
  temperature: z.number().positive(),
  encoderId: z.string().nullable(),
  /** Whom the training data is owed to, and the licence that follows from it. */
  notice: z.string().optional(),
});

/** With an encoder, `standard` [2, featureWidth] holds the mean of each feature and one over its spread. */
export type ClassifierModel = Omit<z.infer<typeof description>, "grams"> & {
  parameters: Parameters;
  votes: Votes;
  standard?: Parameter;
};

export function writeModel({ parameters, votes, standard, ...described }: ClassifierModel): Uint8Array {
  const { grams, table: voteTable, rarity } = votes;
  const metadata = { format: FORMAT, model: JSON.stringify({ ...described, grams }) };
  return writeSafetensors(
    { metadata, tensors: { ...parameters, voteTable, rarity, ...(standard && { standard }) } },
    "int8",
  );
}

export function readModel(weights: Uint8Array): ClassifierModel {
  const { metadata, tensors } = readSafetensors(weights);
  const { standard, voteTable, rarity, ...parameters } = tensors;
  const described = metadata.format === FORMAT ? parseDescription(description, metadata.model) : undefined;
  if (described) {
    const { grams, ...rest } = described;
    const { sizes, vocabulary, labels, encoderId } = rest;
    const expected = {
      ...initialLayers(sizes, seededRandom(1)),
      pieces: { shape: [vocabulary.length, sizes.width] },
      voteTable: { shape: [grams.length + 1, sizes.classes] },
      rarity: { shape: [grams.length] },
      ...(encoderId !== null && { standard: { shape: [2, sizes.featureWidth] } }),
    };
    const votes = { grams, table: voteTable, rarity } as Votes;
    if (hasShapes(tensors, expected) && labels.length === sizes.classes)
      return { ...rest, parameters, votes, standard };
  }
  throw new Refusal("invalid", {
    en: "These weights are not those of an indicator classifier that this version can read.",
    zh: "该权重文件不是本版本可读取的德育指标分类模型。",
  });
}

/** The encoder that the model needs, or none if it needs none. */
export function encoderFor({ encoderId }: ClassifierModel, given?: WordEncoder): WordEncoder | undefined {
  if (encoderId === null) return undefined;
  if (given?.id === encoderId) return given;
  throw new Refusal(
    "invalid",
    given
      ? {
          en: `This classifier was trained on the encoder ${encoderId}, not on ${given.id}. Use that encoder, or train it again.`,
          zh: `该分类模型基于编码器 ${encoderId} 训练，而不是 ${given.id}。请使用原编码器，或重新训练。`,
        }
      : {
          en: `This classifier needs the encoder that it was trained on (${encoderId}).`,
          zh: `该分类模型需要训练时所用的编码器（${encoderId}）。`,
        },
  );
}
