import type { EntityType } from "@teachline/domain/entities";
import { ENTITY_NAMES } from "@teachline/domain/entity-names";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Swatch } from "@/ui/swatch";

/** Eleven colours cannot all be told apart, so a type's name always goes with its colour. */
export const ENTITY_COLORS: Record<EntityType, string> = {
  PER: "light-dark(#c2347a, #f58fc0)",
  LOC: "light-dark(#5f8a14, #a9d45a)",
  ORG: "light-dark(#8a5a36, #d2a47e)",
  COURSE: "light-dark(#0f97c4, #6fd0f2)",
  AGE: "light-dark(#b29111, #ebd060)",
  TIME: "light-dark(#6f7686, #a9b0c0)",
  CONCEPT: "light-dark(#7a45c9, #b593f5)",
  SYSTEM: "light-dark(#1f5fc1, #6aa3f7)",
  RESOURCE: "light-dark(#12907a, #4fd6b8)",
  TOOL: "light-dark(#d9700f, #f5a353)",
  MECHANISM: "light-dark(#c9352b, #f78378)",
};

export function TypeName({ type }: { type: EntityType }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap">
      <Swatch color={ENTITY_COLORS[type]} />
      {useFormat().text(ENTITY_NAMES[type])}
    </span>
  );
}
