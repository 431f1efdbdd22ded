import { Refusal } from "@teachline/domain/refusal";
import type { Encoder } from "../encoder/encoder";
import { type Tokens, tokenizerOver } from "../encoder/tokenizer";
import type { Batch } from "../learning/learner";
import { POSITION_WINDOW, WINDOW_TOKENS } from "./design";
import type { TaggerModel } from "./tagger-model";
import type { Range } from "./text/cut-text";
import { scoreFeatures } from "./text/score-features";
import { WORD_FEATURES, wordFeatures } from "./text/word-features";

/** `scores` are a comment's own ratings, from 0 to 1. */
export type TextToTag = { text: string; scores?: number[] };
export type ReadText = Tokens & { continues: Uint8Array; words?: Uint8Array; ratings: number[] };
/** What the network reads at once. */
export type Piece = Range & { source: ReadText };

/** Turns text into the network's inputs, in the same way for training and for serving. */
export type Reader = {
  encoder?: Encoder;
  windowTokens: number;
  read(text: TextToTag): ReadText;
  feed(pieces: readonly Piece[]): Promise<Batch>;
};

export const tokenCount = ({ from, to }: Range): number => to - from;

/** A model with embeddings of its own ignores `offered`. */
export function readerFor({ design, vocabulary, encoderId }: TaggerModel, offered?: Encoder): Reader {
  const encoder = vocabulary ? undefined : requireEncoder(encoderId, offered);
  const tokenizer = encoder?.tokenizer ?? tokenizerOver(vocabulary as string[]);
  return {
    encoder,
    windowTokens: Math.min(WINDOW_TOKENS, encoder?.maxTokens ?? WINDOW_TOKENS),
    read({ text, scores }) {
      const tokens = tokenizer.tokenize(text);
      const continues = Uint8Array.from(tokens.ids, (id) => Number(tokenizer.vocabulary[id]?.startsWith("##")));
      const words = design.wordFeatures ? wordFeatures(text, tokens, continues) : undefined;
      return { ...tokens, continues, words, ratings: scoreFeatures(scores) };
    },
    async feed(pieces) {
      const [batch, length] = [pieces.length, Math.max(...pieces.map(tokenCount))];
      const ids = new Int32Array(length * batch).fill(-1);
      const mask = new Float32Array(length * batch);
      const words = new Float32Array(length * batch * WORD_FEATURES);
      for (const [column, { source, from, to }] of pieces.entries()) {
        for (let at = from, cell = column; at < to; at++, cell += batch) {
          ids[cell] = source.ids[at] as number;
          mask[cell] = 1;
          if (source.words) words[cell * WORD_FEATURES + (source.words[at] as number)] = 1;
        }
      }
      const neighbours = new Int32Array(length * POSITION_WINDOW).map(
        (_, index) => Math.floor(index / POSITION_WINDOW) + (index % POSITION_WINDOW),
      );
      const feeds = { mask, words, neighbours, ratings: pieces.flatMap(({ source }) => source.ratings) };
      const sizes = { batch, length };
      if (!encoder) return { feeds, sizes, rows: { embeddings: ids } };
      const layers = await encodeBatch(encoder, pieces, length, design.layerAttention ? encoder.layerCount : 1);
      return { feeds: { ...feeds, layers }, sizes };
    },
  };
}

/** [length, batch, the last `layerCount` layers, width]. */
async function encodeBatch(
  encoder: Encoder,
  pieces: readonly Piece[],
  length: number,
  layerCount: number,
): Promise<Float32Array> {
  const [given, kept] = [encoder.layerCount * encoder.width, layerCount * encoder.width];
  const layers = new Float32Array(length * pieces.length * kept);
  const encoded = await Promise.all(
    pieces.map(({ source, from, to }) => encoder.encode(source.ids.subarray(from, to))),
  );
  for (const [column, states] of encoded.entries()) {
    for (let at = 0; at < states.length / given; at++) {
      layers.set(states.subarray((at + 1) * given - kept, (at + 1) * given), (at * pieces.length + column) * kept);
    }
  }
  return layers;
}

function requireEncoder(id: string | undefined, encoder?: Encoder): Encoder {
  if (encoder && encoder.id === id) return encoder;
  throw new Refusal("invalid", {
    en: `This tagger works only over the encoder that it was trained on (${id}), but was given ${encoder?.id ?? "none"}.`,
    zh: `此实体识别模型只能配合训练时所用的编码器（${id}）使用，但${encoder ? `提供的是 ${encoder.id}` : "未提供编码器"}。`,
  });
}
