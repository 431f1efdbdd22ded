import type { ClassifierModel } from "./model";
import { WIDEST_KERNEL } from "./network";
import type { Word } from "./read-words";

export type PaddedBatch = {
  sizes: { batch: number; length: number };
  feeds: { mask: Float32Array; others: Float32Array; features?: Float32Array };
};

export function paddedLength(words: readonly Word[]): number {
  return Math.max(WIDEST_KERNEL, words.length);
}

/** The network's inputs but for the words' vectors. `place` is told each word's position, and fills those in. */
export function padBatch(
  passages: readonly Word[][],
  { standard }: Pick<ClassifierModel, "standard">,
  place: (word: string, position: number) => void,
): PaddedBatch {
  const [batch, length] = [passages.length, longestOf(passages)];
  const mask = new Float32Array(batch * length);
  const others = new Float32Array(length * length).fill(1);
  for (let at = 0; at < length; at++) others[at * (length + 1)] = 0;
  const width = standard?.shape[1] ?? 0;
  const features = new Float32Array(batch * length * width);
  for (const [row, words] of passages.entries()) {
    for (let at = 0; at < words.length; at++) {
      const position = row * length + at;
      const { word, features: raw } = words[at] as Word;
      mask[position] = 1;
      place(word, position);
      if (!standard || !raw) continue;
      const { values } = standard;
      for (let index = 0; index < width; index++) {
        features[position * width + index] =
          ((raw[index] as number) - (values[index] as number)) * (values[width + index] as number);
      }
    }
  }
  return { sizes: { batch, length }, feeds: { mask, others, ...(standard && { features }) } };
}

export function longestOf(passages: readonly Word[][]): number {
  return passages.reduce((longest, words) => Math.max(longest, paddedLength(words)), 0);
}
