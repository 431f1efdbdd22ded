import { termKey } from "@teachline/domain/documents";
import type { Entity } from "@teachline/domain/entities";
import type { Span } from "@teachline/domain/mask-text";
import { MENTION_TYPES, type Mention } from "@teachline/domain/mentions";

/** The courses and tools among a text's entities. */
export function findMentions(text: string, entities: Entity[]): (Mention & Span)[] {
  return entities.flatMap(({ start, end, type: tagged }) => {
    const type = MENTION_TYPES.find((one) => one === tagged);
    const name = text.slice(start, end).replace(/\s+/g, " ").trim();
    const key = termKey(name).replaceAll(" ", "");
    return type && /\p{L}/u.test(key) ? { type, name, key, start, end } : [];
  });
}
