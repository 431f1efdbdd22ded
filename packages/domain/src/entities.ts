export const NAME_TYPES = ["PER", "LOC", "ORG"] as const;
export const GOVERNANCE_ELEMENTS = ["CONCEPT", "SYSTEM", "RESOURCE", "TOOL", "MECHANISM"] as const;
export const ENTITY_TYPES = [...NAME_TYPES, "COURSE", "AGE", "TIME", ...GOVERNANCE_ELEMENTS] as const;

export type GovernanceElement = (typeof GOVERNANCE_ELEMENTS)[number];
export type EntityType = (typeof ENTITY_TYPES)[number];

/** `text.slice(start, end)` of the text as it was given: offsets count UTF-16 units. */
export type Entity<Type extends string = EntityType> = { start: number; end: number; type: Type };

/**
 * A text with its entities. `types` are those that its labeller looked for: of any other type it says nothing, so
 * it does not teach that the type is absent. `scores` are a comment's own ratings, from 0 to 1.
 */
export type TaggedText<Type extends string = string> = {
  text: string;
  entities: Entity<Type>[];
  types: readonly Type[];
  scores?: number[];
};
