import { hash } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { TERM_CHANGES, type TermChange, termKey } from "@teachline/domain/documents";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { id } from "../../inputs";
import type { FoundDocument } from "../find-document";
import { createCounter } from "./count-occurrences";
import { findTagging } from "./find-tagging";
import { judgeChange, logLikelihood, type Pair } from "./judge-change";
import type { Term } from "./list-terms";

export const compareTermsInput = z.object({
  before: id,
  after: id,
  types: z.array(z.enum(ENTITY_TYPES)).max(ENTITY_TYPES.length),
  /** For each kind of change. */
  limit: z.int().min(1).max(1_000_000).default(12),
});

export type ComparedTerm = Omit<Term, "count"> & Pair;

export type Comparison = {
  chars: Pair;
  /** The clearest differences first. `same` are used about as often in both. */
  groups: Record<TermChange | "same", { total: number; rows: ComparedTerm[] }>;
};

/** Words that are tagged less often than this where they occur are taken for a slip, such as "may" tagged once as a month. */
const MIN_TAGGED_SHARE = 0.2;
const PASSAGES_PER_READ = 1000;

const counted = new LRUCache<string, Map<string, number>>({ max: 8 });

/**
 * The analyses choose the terms, and a search of both texts counts them. So a term is not "new" merely because the
 * model missed it, or gave it another type, in the earlier document.
 */
export async function compareTerms(
  { db }: Context,
  actor: Actor,
  input: z.infer<typeof compareTermsInput>,
): Promise<Comparison> {
  const before = await findTagging(db, actor, input.before);
  const after = await findTagging(db, actor, input.after);
  if (!before.isFinished || !after.isFinished) {
    throw new Refusal("conflict", {
      en: "Both documents must be analysed to the end before they are compared.",
      zh: "两份文档都分析完成后才能比较。",
    });
  }
  const terms = await select<Term>(
    db,
    sql`select key, (array_agg(type order by count desc, type))[1] as type,
          (array_agg(term order by count desc, type))[1] as term, sum(count)::int as count
        from (select key, type, min(term) as term, sum(count) as count from document_terms
              where analysis_id in (${before.analysisId}, ${after.analysisId}) group by key, type) typed
        group by key order by key`,
  );
  const keys = terms.map(({ key }) => key);
  const inBefore = await countIn(db, before.document, keys);
  const inAfter = await countIn(db, after.document, keys);
  const chars = { before: before.document.chars, after: after.document.chars };

  const candidates = terms
    .map((term) => ({ ...term, before: inBefore.get(term.key) ?? 0, after: inAfter.get(term.key) ?? 0 }))
    .filter(({ count, before, after }) => before + after > 0 && count >= MIN_TAGGED_SHARE * (before + after));
  const judged = withoutTwins(candidates)
    .filter(({ type }) => input.types.includes(type))
    .map(({ count: _, ...row }) => {
      const change = judgeChange(row, chars) ?? "same";
      return { row, change, weight: change === "same" ? row.before + row.after : logLikelihood(row, chars) };
    })
    .sort((a, b) => b.weight - a.weight);
  const groups = [...TERM_CHANGES, "same"].map((change) => {
    const rows = judged.filter((one) => one.change === change).map(({ row }) => row);
    return [change, { total: rows.length, rows: rows.slice(0, input.limit) }];
  });
  return { chars, groups: Object.fromEntries(groups) };
}

/** A term that occurs only inside another is the same mention, cut differently. The more often tagged of the two stays. */
function withoutTwins(terms: (Term & Pair)[]): (Term & Pair)[] {
  const byKey = new Map(terms.map((term) => [term.key, term]));
  const { add, counts } = createCounter(byKey.keys());
  const dropped = new Set<Term>();
  for (const outer of terms) {
    counts.clear();
    add(outer.key);
    for (const key of counts.keys()) {
      const inner = byKey.get(key);
      if (!inner || inner === outer || inner.before !== outer.before || inner.after !== outer.after) continue;
      dropped.add(inner.count > outer.count ? outer : inner);
    }
  }
  return terms.filter((term) => !dropped.has(term));
}

async function countIn(db: Database, document: FoundDocument, keys: string[]): Promise<Map<string, number>> {
  // By id, since a document deleted meanwhile leaves part of a count, and the same text may come again.
  const name = hash("sha256", JSON.stringify([document.id, document.hash, keys]));
  const known = counted.get(name);
  if (known) return known;
  const counter = createCounter(keys);
  for (let from = 0; from < document.passageCount; from += PASSAGES_PER_READ) {
    const passages = await select<{ text: string }>(
      db,
      sql`select text from document_passages
          where document_id = ${document.id} and position >= ${from} and position < ${from + PASSAGES_PER_READ}`,
    );
    for (const { text } of passages) counter.add(termKey(text));
  }
  counted.set(name, counter.counts);
  return counter.counts;
}
