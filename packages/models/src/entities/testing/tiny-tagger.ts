import { ENTITY_TYPES, type TaggedText } from "@teachline/domain/entities";
import type { Encoder } from "../../encoder/encoder";
import { FULL_DESIGN } from "../design";
import { writeTagger } from "../tagger-model";
import { freshTagger, randomEmbeddings } from "../training/fresh-tagger";
import { trainTagger } from "../training/train-tagger";

/** The text with every occurrence of each mention, given with its type, as an entity. */
export function tagged(
  text: string,
  mentions: Record<string, string>,
  types: readonly string[] = ENTITY_TYPES,
): TaggedText {
  const entities = Object.entries(mentions).flatMap(([mention, type]) =>
    [...text.matchAll(new RegExp(mention, "g"))].map(({ index }) => ({
      start: index,
      end: index + mention.length,
      type,
    })),
  );
  return { text, entities: entities.sort((a, b) => a.start - b.start), types };
}

export const TINY_MENTIONS = {
  Okafor: "PER",
  李明: "PER",
  Leeds: "LOC",
  宁波: "LOC",
  Siemens: "ORG",
  国务院: "ORG",
  "Business English": "COURSE",
  高等数学: "COURSE",
  十八岁: "AGE",
  Friday: "TIME",
  产教融合: "CONCEPT",
  学徒制: "SYSTEM",
  实训基地: "RESOURCE",
  Moodle: "TOOL",
  雨课堂: "TOOL",
  校企合作: "MECHANISM",
};

const FRAMES = ["_", "We all like _ very much.", "_ is good, and so is the rest", "我们都很喜欢_。", "_很好，别的也是"];

/** Each mention in a few frames. */
export const TINY_TEXTS: TaggedText[] = Object.keys(TINY_MENTIONS).flatMap((mention) =>
  FRAMES.map((frame) => tagged(frame.replace("_", mention), TINY_MENTIONS)),
);

/** For `writeTinyEncoder`. */
export const TINY_VOCABULARY = randomEmbeddings(TINY_TEXTS, 1, 1).vocabulary;

type Options = { texts?: TaggedText[]; types?: readonly string[]; encoder?: Encoder; epochs?: number };

/** Working weights in about a second. By default they find TINY_MENTIONS. */
export async function tinyTagger({
  texts = TINY_TEXTS,
  types = ENTITY_TYPES,
  encoder,
  epochs = 12,
}: Options = {}): Promise<Uint8Array> {
  const design = { ...FULL_DESIGN, layerAttention: !!encoder, wordFeatures: false, inputSize: 24, stateSize: 12 };
  const start = freshTagger(design, [...types], encoder ?? randomEmbeddings(texts, design.inputSize, 1), 1);
  const known = new Map<string, Promise<Float32Array>>();
  const encode = (ids: Int32Array): Promise<Float32Array> =>
    known.get(ids.join()) ?? known.set(ids.join(), encoder.encode(ids)).get(ids.join());
  const training = { texts, epochs, seed: 1, rate: 0.03, batch: { tokens: 100 }, dropout: 0 };
  return writeTagger(await trainTagger(start, { ...training, encoder: encoder && { ...encoder, encode } }));
}
