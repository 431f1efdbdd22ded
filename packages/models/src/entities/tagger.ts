import type { Entity } from "@teachline/domain/entities";
import { compile, type Device } from "@teachline/tensor/session";
import { input } from "@teachline/tensor/tensor";
import type { Encoder } from "../encoder/encoder";
import { bucketByLength } from "../learning/length-buckets";
import { asConstants, lookUpRows, type Parameter } from "../learning/parameters";
import { tagScores } from "./network/tag-scores";
import { spansOf, tagCountOf } from "./network/tags";
import { viterbiOver } from "./network/viterbi";
import { type ReadText, readerFor, type TextToTag, tokenCount } from "./reader";
import { readTagger, type TaggerModel } from "./tagger-model";
import { passagesOf, windowsOf } from "./text/cut-text";

const BATCH = { tokens: 1024 };

export type Tagger = {
  types: readonly string[];
  /** Each text's entities in order, without overlaps. A text may be of any length. */
  tag(texts: readonly TextToTag[]): Promise<Entity<string>[][]>;
  /** The encoder stays open: it belongs to the caller. */
  release(): Promise<void>;
};

export type TaggerOptions = { device?: Device; encoder?: Encoder };

export async function openTagger(weights: Uint8Array, options: TaggerOptions = {}): Promise<Tagger> {
  return taggerOf(readTagger(weights), options);
}

export async function taggerOf(model: TaggerModel, { device, encoder }: TaggerOptions = {}): Promise<Tagger> {
  const { design, types } = model;
  const { embeddings, transitions, ...parameters } = model.parameters;
  const reader = readerFor(model, encoder);
  const lookedUp = embeddings && { embeddings: input(["length", "batch", design.inputSize]) };
  const { inputs, scores } = tagScores(design, { ...asConstants(parameters), ...lookedUp }, reader.encoder);
  const session = await compile<string, "scores">({ inputs: { ...inputs, ...lookedUp }, outputs: { scores } }, device);
  const bestPath = viterbiOver((transitions as Parameter).values);
  const tagCount = tagCountOf(types.length);

  function entitiesOf({ starts, ends, continues }: ReadText, from: number, scores: Float32Array): Entity<string>[] {
    return spansOf(bestPath(scores, continues.subarray(from, from + scores.length / tagCount))).map((span) => ({
      start: starts[from + span.from] as number,
      end: ends[from + span.to - 1] as number,
      type: types[span.type] as string,
    }));
  }

  return {
    types,
    async tag(texts) {
      const passagesByText = texts.map((text) => {
        const source = reader.read(text);
        return passagesOf(text.text, source, reader.windowTokens).map((range) => ({
          ...range,
          source,
          scores: new Float32Array(tokenCount(range) * tagCount),
        }));
      });
      const pieces = passagesByText
        .flat()
        .flatMap((passage) =>
          windowsOf(passage, reader.windowTokens).map((window) => ({ ...window, source: passage.source, passage })),
        );
      // The windows' scores are joined, and one path is found through the whole passage, so a seam cuts no entity.
      for (const batch of bucketByLength(pieces, tokenCount, BATCH)) {
        const { feeds, sizes, rows } = await reader.feed(batch);
        if (embeddings && rows?.embeddings) feeds.embeddings = lookUpRows(embeddings, rows.embeddings);
        const found = (await session.run(feeds, sizes)).scores;
        for (const [column, { from, core, passage }] of batch.entries()) {
          for (let at = core.from; at < core.to; at++) {
            const cell = ((at - from) * batch.length + column) * tagCount;
            passage.scores.set(found.subarray(cell, cell + tagCount), (at - passage.from) * tagCount);
          }
        }
      }
      return passagesByText.map((passages) =>
        passages.flatMap(({ source, from, scores }) => entitiesOf(source, from, scores)),
      );
    },
    release: () => session.release(),
  };
}
