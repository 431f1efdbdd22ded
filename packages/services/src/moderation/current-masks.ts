import type { Database } from "@teachline/db/connect";
import { masksBetween, type Span } from "@teachline/domain/mask-text";
import { sql } from "drizzle-orm";
import { loadNameIndex, type NameIndex } from "./roster-names";
import { screenComment } from "./screen-comment";

export type StoredMasks = {
  text: string;
  teacher: string | null;
  status: string;
  masked: string | null;
  masks: Span[] | null;
  /** Null until the tagger has read it. */
  proposed: Span[] | null;
};

/** Those of `StoredMasks`, from `feedback_comments` and its teacher's row of `people`. */
export const maskColumns = sql`text, people.name as teacher, status, masked, masks,
  case when tagged_by is not null then proposed end as proposed`;

/**
 * For each comment, the masks that a moderator confirmed, or else the proposed ones.
 * The roster and the patterns do not wait for the tagger.
 */
export async function currentMasks(db: Database, comments: StoredMasks[]): Promise<Span[][]> {
  let names: NameIndex | undefined;
  const all: Span[][] = [];
  for (const comment of comments) {
    const known = confirmedMasks(comment) ?? comment.proposed;
    if (known) all.push(known);
    else {
      names ??= await loadNameIndex(db);
      all.push(screenComment(comment, names).proposed);
    }
  }
  return all;
}

function confirmedMasks({ text, status, masked, masks }: StoredMasks): Span[] | null {
  return masks ?? (masked !== null || status === "released" ? masksBetween(text, masked ?? text) : null);
}
