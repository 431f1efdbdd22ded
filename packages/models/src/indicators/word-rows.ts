import { detached } from "@teachline/domain/detached";
import type { Parameter } from "../learning/parameters";
import type { ClassifierModel } from "./model";
import { MAX_REMEMBERED, type Spelling, spellingOver } from "./pieces";
import { ballotsOver } from "./votes";

/** A word's row is its vector and then its ballot. What `rowOf` gives is good only until its next call. */
export type WordRows = { rowWidth: number; rowOf(word: string): Float32Array };

/** Rows are remembered in one block, since as objects they would keep the garbage collector busy. */
export function wordRows(
  { sizes, vocabulary, parameters, votes }: ClassifierModel,
  capacity = MAX_REMEMBERED,
): WordRows {
  const rowWidth = sizes.width + sizes.classes + 1;
  const [spell, writeBallot] = [spellingOver(vocabulary), ballotsOver(votes)];
  const block = new Float32Array(capacity * rowWidth);
  const starts = new Map<string, number>();

  function remember(word: string): number {
    if (starts.size === capacity) starts.clear();
    const start = starts.size * rowWidth;
    starts.set(detached(word), start);
    const row = block.subarray(start, start + rowWidth).fill(0);
    addVector(spell(word), parameters.pieces as Parameter, row);
    writeBallot(word, row.subarray(sizes.width));
    return start;
  }

  return {
    rowWidth,
    rowOf(word) {
      const start = starts.get(word) ?? remember(word);
      return block.subarray(start, start + rowWidth);
    },
  };
}

/** The same sum of pieces that training makes inside its graph. */
function addVector({ rows, shares }: Spelling, { shape, values }: Parameter, vector: Float32Array): void {
  const width = shape[1] as number;
  for (let slot = 0; slot < rows.length; slot++) {
    const from = (rows[slot] as number) * width;
    const share = shares[slot] as number;
    if (from < 0) continue;
    for (let at = 0; at < width; at++) (vector[at] as number) += share * (values[from + at] as number);
  }
}
