import { compile, type Device } from "@teachline/tensor/session";
import type { Precision } from "../weights/safetensors";
import { bertGraph } from "./bert-graph";
import { WORD_EMBEDDINGS } from "./bert-layout";
import { LAYER_COUNT, openEncoderFolder } from "./encoder-folder";
import { inPacks } from "./in-packs";
import type { Tokenizer } from "./tokenizer";

/** Each run reads all the weights from memory, so short sentences share one. Larger packs are no quicker on a CPU. */
const PACK_TOKENS = 256;

export type Encoder = {
  /** Tells these weights from any others, wherever they are kept and at whichever precision they run. */
  id: string;
  precision: Precision;
  width: number;
  /** How many of the last layers `encode` gives, in order. */
  layerCount: number;
  /** The most ids that `encode` takes. */
  maxTokens: number;
  tokenizer: Tokenizer;
  /** [vocabulary, width], read from disk at each call. */
  wordEmbeddings(): Float32Array;
  /**
   * [tokens, layerCount, width]. [CLS] and [SEP] are put around the ids, and left out of the result. Sentences that are
   * asked for at once are run together, which is quicker and changes no result.
   */
  encode(ids: ArrayLike<number>): Promise<Float32Array>;
  release(): Promise<void>;
};

export type EncoderOptions = { precision?: Precision; device?: Device };

/** The weights are loaded at the first `encode`, so that a reader of cached features never pays for them. */
export async function openEncoder(folder: string, options: EncoderOptions = {}): Promise<Encoder> {
  const { device = "cpu", precision = device === "cpu" ? "int8" : "float32" } = options;
  const { id, sizes, tokenizer, read, readRow, close } = await openEncoderFolder(folder);
  const { width } = sizes;
  const maxTokens = sizes.positionCount - 2;
  const opening = tokenizer.vocabulary.indexOf("[CLS]");
  const closing = tokenizer.vocabulary.indexOf("[SEP]");
  const load = () => compile(bertGraph(sizes, read, LAYER_COUNT, precision, device), device);
  let session: ReturnType<typeof load> | undefined;
  let isReleased = false;
  const requireOpen = (): void => {
    if (isReleased) throw new Error("The encoder has been released.");
  };

  const encodeInPack = inPacks(PACK_TOKENS, async (sentences: number[][]) => {
    requireOpen();
    const tokens = sentences.flat();
    const words = new Float32Array(tokens.length * width);
    for (const [index, token] of tokens.entries()) words.set(readRow(WORD_EMBEDDINGS, token), index * width);
    const feeds = {
      words,
      positions: sentences.flatMap((sentence) => [...sentence.keys()]),
      owners: sentences.flatMap((sentence, owner) => sentence.map(() => owner)),
      lengths: sentences.map(({ length }) => length),
    };
    session ??= load();
    const { states } = await (await session).run(feeds, { tokens: tokens.length, sentences: sentences.length });
    const stride = LAYER_COUNT * width;
    let end = 0;
    return sentences.map(({ length }) => {
      end += length;
      return (states as Float32Array).subarray((end - length + 1) * stride, (end - 1) * stride);
    });
  });

  return {
    id,
    precision,
    width,
    layerCount: LAYER_COUNT,
    maxTokens,
    tokenizer,
    wordEmbeddings() {
      requireOpen();
      return read(WORD_EMBEDDINGS);
    },
    async encode(ids) {
      requireOpen();
      if (ids.length > maxTokens) throw new RangeError(`The encoder takes ${maxTokens} tokens, not ${ids.length}.`);
      if (ids.length === 0) return new Float32Array();
      return encodeInPack([opening, ...Array.from(ids), closing]);
    },
    async release() {
      if (isReleased) return;
      isReleased = true;
      close();
      // A failure to load has been thrown by `encode`.
      await (await session?.catch(() => undefined))?.release();
    },
  };
}
