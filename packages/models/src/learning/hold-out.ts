import { hash } from "node:crypto";
import type { LabelledText } from "@teachline/domain/indicators";
import { nameKey } from "@teachline/domain/name-key";

/** Texts that differ only in case, spacing and punctuation are the same text. */
export const textKey = nameKey;

/**
 * Holds out about `share` of the different texts, with all their repeats. A hash of the text chooses them, not a seed,
 * so that a text held out of one training is held out of the next. A label keeps at least one row to learn from.
 */
export function holdOut<Row extends LabelledText>(rows: readonly Row[], share: number): { kept: Row[]; held: Row[] } {
  const hashes = rows.map(({ text }) => hash("sha256", textKey(text)));
  const ordered = [...new Set(hashes)].sort();
  const held = new Set(ordered.slice(0, Math.floor(share * ordered.length)));
  const learnable = new Set(rows.filter((_, at) => !held.has(hashes[at] as string)).map(({ label }) => label));
  for (const [at, { label }] of rows.entries()) {
    if (!learnable.has(label)) held.delete(hashes[at] as string);
    learnable.add(label);
  }
  const isHeld = (_: Row, at: number): boolean => held.has(hashes[at] as string);
  return { kept: rows.filter((row, at) => !isHeld(row, at)), held: rows.filter(isHeld) };
}

/** The rows whose text is none of the others'. */
export function without<Row extends { text: string }>(
  rows: readonly Row[],
  others: readonly { text: string }[],
): Row[] {
  const keys = new Set(others.map(({ text }) => textKey(text)));
  return rows.filter(({ text }) => !keys.has(textKey(text)));
}
