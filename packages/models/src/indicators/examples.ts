import type { LabelledText } from "@teachline/domain/indicators";
import type { Example } from "./learn";
import { readWords, type WordEncoder } from "./read-words";

/** A text with a probability for each label, as a teacher model or a set with several labels to a row gives it. */
export type Lesson = { text: string; shares: { label: string | null; share: number }[] };

/** A label that `labels` lacks has no share of the target. */
export async function toExamples(
  rows: readonly (LabelledText | Lesson)[],
  labels: readonly (string | null)[],
  encoder?: WordEncoder,
  onProgress?: (share: number) => void,
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const row of rows) {
    const shares = "shares" in row ? row.shares : [{ label: row.label, share: 1 }];
    const target = labels.map((label) => shares.find((one) => one.label === label)?.share ?? 0);
    examples.push({ text: row.text, words: await readWords(row.text, encoder), target });
    if (examples.length % 50 === 0) onProgress?.(examples.length / rows.length);
  }
  return examples;
}
