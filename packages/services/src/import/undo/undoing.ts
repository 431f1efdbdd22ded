import type { Database } from "@teachline/db/connect";
import type { imports } from "@teachline/db/schema/evidence";
import type { Localized } from "@teachline/domain/locale";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";

/** A label and how many it applies to. `names` are the first few of them. */
export type UndoLine = { id: string; text: Localized; count: number; names?: string[]; hasMore?: boolean };

export type Undoing = {
  context: Context;
  tx: Database;
  actor: Actor;
  past: typeof imports.$inferSelect;
  /** The transaction will be rolled back, so slow work may be counted and left undone. */
  isPreview: boolean;
  /** What is undone. A line with a count of 0 is not shown. */
  undoes: UndoLine[];
  /** What stays, and why. */
  keeps: UndoLine[];
  /** What else the administrator must know first. */
  warnings: Localized[];
};

const MAX_NAMED = 6;

export function line(id: string, counted: number | null | string[], en: string, zh: string): UndoLine {
  if (!Array.isArray(counted)) return { id, text: { en, zh }, count: counted ?? 0 };
  return {
    id,
    text: { en, zh },
    count: counted.length,
    names: counted.slice(0, MAX_NAMED),
    hasMore: counted.length > MAX_NAMED,
  };
}
