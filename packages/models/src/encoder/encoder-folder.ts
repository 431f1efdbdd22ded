import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "@teachline/domain/refusal";
import { openWeightsFile } from "../weights/weights-file";
import { type BertSizes, bertShapes, plainName } from "./bert-layout";
import { createTokenizer, type Tokenizer } from "./tokenizer";

export const ENCODER_FILES = ["config.json", "tokenizer.json", "model.safetensors"] as const;
export type EncoderFile = (typeof ENCODER_FILES)[number];

/** How many of the last layers an encoder gives. */
export const LAYER_COUNT = 4;

export type EncoderFolder = {
  id: string;
  sizes: BertSizes;
  tokenizer: Tokenizer;
  read(name: string): Float32Array;
  readRow(name: string, row: number): Float32Array;
  close(): void;
};

function unusable(folder: string, en: string, zh: string): Refusal {
  return new Refusal("invalid", {
    en: `The folder ${folder} holds no encoder that can be used: ${en}.`,
    zh: `文件夹 ${folder} 中没有可用的编码器：${zh}。`,
  });
}

/** Opens a cased BERT in the layout of the Hugging Face hub, and checks that its three files agree. */
export async function openEncoderFolder(folder: string): Promise<EncoderFolder> {
  const found = await Promise.all(ENCODER_FILES.map((name) => stat(join(folder, name)).catch(() => undefined)));
  const missing = ENCODER_FILES.filter((_, index) => !found[index]?.isFile());
  if (missing.length > 0) throw unusable(folder, `it lacks ${missing.join(", ")}`, `缺少 ${missing.join("、")}`);

  async function parse<Parsed>(name: EncoderFile, parser: (json: string) => Parsed): Promise<Parsed> {
    const json = await readFile(join(folder, name), "utf8");
    try {
      return parser(json);
    } catch {
      throw unusable(
        folder,
        `${name} is damaged, or is not that of a cased BERT`,
        `${name} 已损坏，或不属于区分大小写的 BERT 模型`,
      );
    }
  }
  const sizes = await parse("config.json", sizesOf);
  const tokenizer = await parse("tokenizer.json", (json) => fitting(createTokenizer(json), sizes));

  const weights = openWeightsFile(join(folder, "model.safetensors"));
  const storedNames = new Map([...weights.shapes.keys()].map((name) => [plainName(name), name]));
  const storedName = (name: string): string => storedNames.get(name) ?? name;
  for (const [name, shape] of Object.entries(bertShapes(sizes))) {
    if (weights.shapes.get(storedName(name))?.join() === shape.join()) continue;
    weights.close();
    throw unusable(
      folder,
      `model.safetensors does not match config.json at ${name}`,
      `model.safetensors 中的 ${name} 与 config.json 不符`,
    );
  }
  return {
    id: weights.fingerprint(),
    sizes,
    tokenizer,
    read: (name) => weights.read(storedName(name)),
    readRow: (name, row) => weights.readRow(storedName(name), row),
    close: weights.close,
  };
}

function sizesOf(configJson: string): BertSizes {
  const config = JSON.parse(configJson);
  const sizes = {
    width: config.hidden_size,
    innerWidth: config.intermediate_size,
    depth: config.num_hidden_layers,
    headCount: config.num_attention_heads,
    positionCount: config.max_position_embeddings,
    segmentCount: config.type_vocab_size,
    vocabularySize: config.vocab_size,
    epsilon: config.layer_norm_eps,
  };
  const isPlainBert =
    config.model_type === "bert" &&
    config.hidden_act === "gelu" &&
    (config.position_embedding_type ?? "absolute") === "absolute" &&
    Object.values(sizes).every((size) => typeof size === "number" && size > 0) &&
    sizes.width % sizes.headCount === 0 &&
    sizes.depth >= LAYER_COUNT;
  if (!isPlainBert) throw new Error("Not a BERT.");
  return sizes;
}

function fitting(tokenizer: Tokenizer, { vocabularySize }: BertSizes): Tokenizer {
  const { vocabulary } = tokenizer;
  if (vocabulary.length > vocabularySize || !vocabulary.includes("[CLS]") || !vocabulary.includes("[SEP]")) {
    throw new Error("Not this encoder's vocabulary.");
  }
  return tokenizer;
}

/**
 * Refuses a folder that holds no encoder or, given the id of the encoder that a head was trained on, another one.
 * Returns the encoder's id. The weights are not loaded.
 */
export async function checkEncoderFolder(folder: string, expectedId?: string): Promise<string> {
  const { id, close } = await openEncoderFolder(folder);
  close();
  if (expectedId === undefined || id === expectedId) return id;
  throw new Refusal("conflict", {
    en: `The folder ${folder} holds a different encoder from the one that the model was trained on. Supply that one, or train the model again.`,
    zh: `文件夹 ${folder} 中的编码器与训练该模型时所用的不同。请提供原编码器，或重新训练模型。`,
  });
}
