import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import type { Suggestion } from "@teachline/domain/interview";
import { readNotes, type Splitter, suggestKeywords } from "@teachline/text/suggest-keywords";
import { sql } from "drizzle-orm";

/** Enough for steady document frequencies, and a bound on the work of each save. */
const RECENT_INTERVIEWS = 500;

/** Weighs an interview's text against the institution's other interviews. */
export async function analyseNotes(
  db: Database,
  interviewId: string,
  text: string,
  split?: Splitter,
): Promise<{ terms: string[]; suggestions: Suggestion[] }> {
  const notes = readNotes(text, split);
  const terms = [...new Set(notes.terms)];
  const [others] = await select<{ documents: number; holding: [string, number][] }>(
    db,
    sql`with recent as (
          select terms from interviews where id <> ${interviewId} and withdrawn_at is null
          order by created_at desc, id limit ${RECENT_INTERVIEWS}),
        counted as (
          select term, count(*) from recent, unnest(terms) term
          where term in (select jsonb_array_elements_text(${JSON.stringify(terms)}::jsonb)) group by term)
        select (select count(*)::int from recent) as documents,
          (select coalesce(json_agg(json_build_array(term, count)), '[]') from counted) as holding`,
  );
  const corpus = { documents: others?.documents ?? 0, holding: new Map(others?.holding) };
  return { terms, suggestions: suggestKeywords(notes, corpus) };
}
