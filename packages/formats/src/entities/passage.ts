import type { TaggedText } from "@teachline/domain/entities";
import type { Refusal } from "@teachline/domain/refusal";
import { invalid } from "@teachline/domain/refusal";

/** A text as its file gives it. Only JSON Lines can say which types were looked for. */
export type Passage = Omit<TaggedText, "types"> & Partial<Pick<TaggedText, "types">>;

export function badLine(index: number, en: string, zh: string): Refusal {
  return invalid(`Line ${index + 1} cannot be read: ${en}.`, `第 ${index + 1} 行无法读取：${zh}。`);
}
