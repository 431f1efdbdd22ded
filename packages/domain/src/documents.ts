import type { Entity } from "./entities";

/** A heading. Level 1 is the outermost, and `passage` is the position of the first passage after it. */
export type Section = { title: string; level: number; passage: number };

/** What is shown before a passage: nothing, a space or, for a new paragraph, a line end; then any bullet or article number. */
export type Gap = string;

/** An analysis is `running` from the moment it is asked for, even while others take their turn. */
export type AnalysisStatus = "running" | "finished" | "cancelled" | "failed";

/** A sentence, with entities in offsets into its own text. `corrected` ones are a person's, and the rest a model's. */
export type TaggedPassage = { position: number; text: string; entities: Entity[]; corrected: boolean };

/** How a term's use differs in the later of two documents. */
export const TERM_CHANGES = ["new", "gone", "more", "less"] as const;
export type TermChange = (typeof TERM_CHANGES)[number];

export function perThousandChars(count: number, chars: number): number {
  return chars > 0 ? (1000 * count) / chars : 0;
}

/** "Moodle", "moodle" and "Ｍｏｏｄｌｅ" are one term, and so are 《教育法》 and 教育法. */
export function termKey(written: string): string {
  return written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[《》“”"]|(?<=\p{Script=Han}) | (?=\p{Script=Han})/gu, "")
    .trim();
}
