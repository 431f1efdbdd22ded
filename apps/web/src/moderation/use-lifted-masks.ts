import type { Span } from "@teachline/domain/mask-text";
import { useState } from "react";

export type LiftedMasks = {
  kept(comment: { id: string; masks: Span[] }): Span[];
  toggle(commentId: string, mask: Span): void;
  forget(commentId: string): void;
};

const keyOf = (commentId: string, { start, end }: Span): string => `${commentId} ${start} ${end}`;

/** It remembers what was lifted and not what was kept, so that a mask which the tagger adds meanwhile is applied. */
export function useLiftedMasks(): LiftedMasks {
  const [lifted, setLifted] = useState<string[]>([]);
  return {
    kept: ({ id, masks }) => masks.filter((mask) => !lifted.includes(keyOf(id, mask))),
    toggle(commentId, mask) {
      const key = keyOf(commentId, mask);
      setLifted((keys) => (keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]));
    },
    forget: (commentId) => setLifted((keys) => keys.filter((key) => !key.startsWith(commentId))),
  };
}
