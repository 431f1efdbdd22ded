import type { TaggedPassage } from "@teachline/domain/documents";
import { ENTITY_TYPES } from "@teachline/domain/entities";

/** As `teachline evaluate entities` reads it. `types` says that every type was looked for. */
export function toJsonLines(passages: TaggedPassage[]): string {
  return passages
    .map(({ text, entities, corrected }) => `${JSON.stringify({ text, entities, types: ENTITY_TYPES, corrected })}\n`)
    .join("");
}
