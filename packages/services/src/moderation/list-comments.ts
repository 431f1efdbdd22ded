import { only, select } from "@teachline/db/query";
import { commentStatus } from "@teachline/db/schema/feedback";
import type { CommentFlag } from "@teachline/domain/comment-flags";
import { itemsOf, type Text } from "@teachline/domain/form/form";
import type { InstrumentRef } from "@teachline/domain/instrument";
import type { Span } from "@teachline/domain/mask-text";
import { nearestPage } from "@teachline/domain/paging";
import type { ModelLabel } from "@teachline/domain/text-models";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { moderatedBy, requireModerator } from "../access/moderation";
import type { Context } from "../context";
import { id, page, searchText } from "../inputs";
import { loadInstrument } from "../instrument/load-instrument";
import { PAGE_SIZE, type Page } from "../people/search";
import { currentMasks, maskColumns, type StoredMasks } from "./current-masks";
import { hasOnlyMasks } from "./queue-parts";

export const status = z.enum(commentStatus.enumValues);
export const listCommentsInput = z.object({
  campaignId: id,
  /** "masks" are the waiting comments that need nothing but their masks confirmed. */
  status: z.enum([...commentStatus.enumValues, "masks"]),
  search: searchText,
  page,
});

export type ModeratedComment = {
  id: string;
  /** As the student wrote it. */
  text: string;
  /** Those that it was released with, or else the proposed ones. */
  masks: Span[];
  /** Null until the tagger has read it. */
  taggedBy: ModelLabel | null;
  flags: CommentFlag[];
  question: Text;
  teacher: string | null;
  course: string | null;
  unit: string;
  /** False if it came without a code, and is reported apart. */
  counted: boolean;
};

/** Safety first, then those flagged for more than masks, then the other flagged, each lot in the random order of their ids. */
export async function listComments(
  context: Context,
  actor: Person,
  input: z.infer<typeof listCommentsInput>,
): Promise<Page<ModeratedComment>> {
  const { db } = context;
  const moderator = await requireModerator(db, actor);
  const joined = sql`feedback_comments join feedback_results on feedback_results.id = result_id
    left join people on people.id = teacher_id`;
  const found = sql`${joined}
    where campaign_id = ${input.campaignId} and ${moderatedBy(moderator)}
    and ${input.status === "masks" ? hasOnlyMasks : sql`status = ${input.status}`}
    and ${input.search ? sql`strpos(lower(concat_ws(' ', text, people.name, course)), lower(${input.search})) > 0` : sql`true`}`;
  const { total } = only(await select<{ total: number }>(db, sql`select count(*)::int as total from ${found}`));
  const page = nearestPage(input.page, total, PAGE_SIZE);
  if (total === 0) return { rows: [], total, page, pageSize: PAGE_SIZE };

  const inOrder = sql`'safety' = any(flags) desc, flags = '{}', ${hasOnlyMasks}, feedback_comments.id`;
  const comments = await select<Omit<ModeratedComment, "question" | "masks"> & StoredMasks & { itemId: string }>(
    db,
    sql`select feedback_comments.id, ${maskColumns}, tagged_by as "taggedBy", flags, item_id as "itemId", course,
          units.name as unit, counted
        from ${joined} join units on units.id = unit_id
        where feedback_comments.id in (
          select feedback_comments.id from ${found} order by ${inOrder} limit ${PAGE_SIZE} offset ${(page - 1) * PAGE_SIZE})
        order by ${inOrder}`,
  );
  const instrument = await select<InstrumentRef>(
    db,
    sql`select instrument_id as id, instrument_version as version from campaigns where id = ${input.campaignId}`,
  );
  const questions = new Map(itemsOf(await loadInstrument(context, only(instrument))).map(({ id, text }) => [id, text]));
  const masks = await currentMasks(db, comments);
  const rows = comments.map(({ itemId, status, masked, proposed, ...comment }, place) => ({
    ...comment,
    masks: masks[place] as Span[],
    question: questions.get(itemId) ?? {},
  }));
  return { rows, total, page, pageSize: PAGE_SIZE };
}
