import type { Database } from "@teachline/db/connect";
import { integers, only, select } from "@teachline/db/query";
import { itemsOf } from "@teachline/domain/form/form";
import { type SQL, sql } from "drizzle-orm";
import { isPooled, type Scope } from "./open-scope";

const KEYWORDS_SHOWN = 24;

export type CommentSummary = {
  released: number;
  /** Not a count, whose fall would tell how many were withheld. */
  moreToCome: boolean;
  /** The words that most of the released comments use, and two at least. */
  keywords: { word: string; comments: number }[];
};

/** A condition on a row of `feedback_comments`. */
export function inScope({ campaign, results, teacherId, course, unverified, onlyPools }: Scope): SQL {
  // A comment is about one teacher, however it is filed.
  const ofAnyone = onlyPools ? sql`teacher_id is null` : sql`true`;
  return sql`result_id in (select id from feedback_results where campaign_id = ${campaign.id} and counted = ${!unverified}
    and unit_id = any(${integers([...new Set(results.map(({ unitId }) => unitId))])})
    and ${teacherId === null ? ofAnyone : sql`teacher_id = ${teacherId}`} and ${course === null ? sql`true` : sql`course = ${course}`})`;
}

/** Null if the form asks for no comments, or the reader may read none of this kind. */
export async function summariseComments(db: Database, scope: Scope): Promise<CommentSummary | null> {
  if (!itemsOf(scope.all.form).some(({ type }) => type === "text")) return null;
  if (isPooled(scope)) return null;
  return only(
    await select<CommentSummary>(
      db,
      sql`select count(*) filter (where status = 'released')::int as released,
            count(*) filter (where status = 'waiting') > 0 as "moreToCome",
            to_json(array(select json_build_object('word', word, 'comments', count(*))
              from (select unnest(words) as word from feedback_comments where status = 'released' and ${inScope(scope)}) used
              group by word having count(*) > 1 order by count(*) desc, word collate "C" limit ${KEYWORDS_SHOWN})) as keywords
          from feedback_comments where ${inScope(scope)}`,
    ),
  );
}
