import type { Database } from "@teachline/db/connect";
import { integers, select } from "@teachline/db/query";
import type { Indicator } from "@teachline/domain/indicators";
import { type Repeat, repeatedPassages } from "@teachline/text/repeated-passages";
import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { page } from "../../inputs";
import { documentIdInput, type FoundDocument } from "../find-document";
import { loadSections } from "../read-document";
import { placesOf } from "./chapters";
import { findResults, loadCounted, loadTexts } from "./results";

export const listRepeatsInput = documentIdInput.extend({ page, pageSize: z.int().min(1).max(500).default(10) });

export type RepeatedPassage = {
  /** The first that counts among its sentences. */
  indicator: Indicator | null;
  times: number;
  /** The first `MAX_LISTED` of them. */
  sentences: { position: number; text: string; place: string[]; similarity: number }[];
};

const MAX_LISTED = 50;
/** By the hash of the text, which is all that they depend on. */
const remembered = new LRUCache<string, Promise<Repeat[][]>>({ max: 16 });

/** Those that carry an indicator first, and then the most repeated. */
export async function listRepeats(
  context: Context,
  actor: Actor,
  { documentId, page, pageSize }: z.infer<typeof listRepeatsInput>,
): Promise<{ repeats: RepeatedPassage[]; total: number; withIndicator: number }> {
  const { db } = context;
  const results = await findResults(context, actor, documentId);
  const groups = await findRepeats(db, results.document);
  const counted = await loadCounted(db, results);
  const labels = new Map(counted.map(({ position, label }) => [position, label]));
  const ranked = groups
    .map((group) => ({ group, indicator: group.map(({ index }) => labels.get(index)).find(Boolean) ?? null }))
    .sort((a, b) => Number(!a.indicator) - Number(!b.indicator) || b.group.length - a.group.length);
  const shown = ranked
    .slice((page - 1) * pageSize, page * pageSize)
    .map(({ group, indicator }) => ({ indicator, times: group.length, listed: group.slice(0, MAX_LISTED) }));

  const places = placesOf(await loadSections(db, documentId));
  const rows = await select<{ position: number; section: number | null; text: string }>(
    db,
    sql`select position, section, text from document_passages where document_id = ${documentId}
      and position = any(${integers(shown.flatMap(({ listed }) => listed.map(({ index }) => index)))})`,
  );
  const passages = new Map(
    rows.map(({ section, ...row }) => [row.position, { ...row, place: places[section ?? -1] ?? [] }]),
  );
  const repeats = shown.map(({ listed, ...repeat }) => ({
    ...repeat,
    sentences: listed.flatMap(({ index, similarity }) => {
      const passage = passages.get(index);
      return passage ? [{ ...passage, similarity }] : [];
    }),
  }));
  return { repeats, total: ranked.length, withIndicator: ranked.filter(({ indicator }) => indicator).length };
}

async function findRepeats(db: Database, { id, hash, passageCount }: FoundDocument): Promise<Repeat[][]> {
  const known = remembered.get(hash);
  if (known) return known;
  const texts = await loadTexts(db, id);
  // It was deleted meanwhile, and the same text may come again.
  if (texts.length !== passageCount) return [];
  const found = remembered.get(hash) ?? repeatedPassages(texts);
  remembered.set(hash, found);
  return found;
}
