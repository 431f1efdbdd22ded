import type { Entity } from "./entities";

/** A heading. Level 1 is the outermost, and `passage` is the position of the first passage after it. */
export type Section = { title: string; level: number; passage: number };

/** Nothing, a space, or the start of a paragraph. */
export type Gap = "" | " " | "\n";

/** An analysis is `running` from the moment it is asked for, even while others take their turn. */
export type AnalysisStatus = "running" | "finished" | "cancelled" | "failed";

/** A sentence, with entities in offsets into its own text. `corrected` ones are a person's, and the rest a model's. */
export type TaggedPassage = { position: number; text: string; entities: Entity[]; corrected: boolean };
