import { only, select } from "@teachline/db/query";
import { itemsOf, type Text } from "@teachline/domain/form/form";
import { nearestPage } from "@teachline/domain/paging";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { freeText, page } from "../inputs";
import type { Page } from "../people/search";
import { feedbackScopeInput, openScope } from "./open-scope";
import { inScope } from "./summarise-comments";

export const releasedCommentsInput = feedbackScopeInput.extend({
  /** One of the report's keywords. */
  word: freeText(2000).optional(),
  page,
  pageSize: z.int().min(1).max(2000).default(25),
});

export type ReleasedComment = {
  id: string;
  text: string;
  question: Text;
  teacherId: number | null;
  teacher: string | null;
  course: string | null;
};

/** In the order of their ids, which are random. */
export async function listReleasedComments(
  context: Context,
  actor: Actor,
  input: z.infer<typeof releasedCommentsInput>,
): Promise<Page<ReleasedComment>> {
  const scope = await openScope(context, actor, input);
  const wanted = sql`status = 'released' and ${inScope(scope)} and ${input.word ? sql`${input.word} = any(words)` : sql`true`}`;
  const { total } = only(
    await select<{ total: number }>(
      context.db,
      sql`select count(*)::int as total from feedback_comments where ${wanted}`,
    ),
  );
  const { pageSize } = input;
  const page = nearestPage(input.page, total, pageSize);
  const found = await select<Omit<ReleasedComment, "question"> & { itemId: string }>(
    context.db,
    sql`select shown.id, coalesce(masked, text) as text, item_id as "itemId", teacher_id as "teacherId", people.name as teacher, course
        from (select * from feedback_comments where ${wanted} order by id limit ${pageSize} offset ${(page - 1) * pageSize}) shown
        join feedback_results on feedback_results.id = result_id left join people on people.id = teacher_id
        order by shown.id`,
  );
  const questions = new Map(itemsOf(scope.all.form).map(({ id, text }) => [id, text]));
  const rows = found.map(({ itemId, ...comment }) => ({ ...comment, question: questions.get(itemId) ?? {} }));
  return { rows, total, page, pageSize };
}
