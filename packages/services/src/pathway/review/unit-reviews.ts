import { select } from "@teachline/db/query";
import { unitReviews } from "@teachline/db/schema/pathways";
import { checkAnswers } from "@teachline/domain/form/check-answers";
import type { Answers } from "@teachline/domain/form/form";
import { Refusal } from "@teachline/domain/refusal";
import type { Term } from "@teachline/domain/terms";
import { UNIT_REVIEW, UNIT_REVIEW_VERSION } from "@teachline/domain/unit-review";
import { and, between, eq, ne, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import { reviewableBy } from "../../access/pathways";
import { findVisibleUnit, unitsVisibleTo } from "../../access/visibility";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { day, id } from "../../inputs";
import { findReportTerm } from "../../report/report-term";
import { listUnits } from "../../unit/list-units";

/** `term` is any day of it. */
export const listReviewsInput = z.object({ term: day });
export const reviewInput = listReviewsInput.extend({ unitId: id });
export const saveReviewInput = reviewInput.extend({ answers: z.record(z.string().max(100), z.number()) });

type Standing = { unitId: number; mayFill: boolean; savedAt: string | null; author: string | null };
export type ListedReview = Standing & { name: string; depth: number };
export type UnitReview = Standing & { name: string; term: Term; answers: Answers | null };

/** Which of the actor's units have a review, in the order of the tree. It holds no scores. */
export async function listReviews(
  context: Context,
  actor: Actor,
  input: z.infer<typeof listReviewsInput>,
): Promise<ListedReview[]> {
  const units = await listUnits(context, actor);
  const rows = await loadReviews(context, actor, await findReportTerm(context, input.term), unitsVisibleTo(actor));
  const byUnit = new Map(rows.map((row) => [row.unitId, row]));
  return units.flatMap(({ id, name, path }) => {
    const row = byUnit.get(id);
    const depth = path.filter((step) => byUnit.has(step)).length - 1;
    return row ? { unitId: id, name, depth, mayFill: row.mayFill, savedAt: row.savedAt, author: row.author } : [];
  });
}

export async function readReview(
  context: Context,
  actor: Actor,
  input: z.infer<typeof reviewInput>,
): Promise<UnitReview> {
  const { name } = await findVisibleUnit(context.db, actor, input.unitId);
  const { start, end } = await findReportTerm(context, input.term);
  const [review] = await loadReviews(context, actor, { start, end }, sql`units.id = ${input.unitId}`);
  return { ...(review as NonNullable<typeof review>), name, term: { start, end } };
}

/** A unit has one review a term, so saving again replaces it. */
export async function saveReview(
  context: Context,
  actor: Actor,
  input: z.infer<typeof saveReviewInput>,
): Promise<void> {
  const { unitId, mayFill, term } = await readReview(context, actor, input);
  if (!mayFill) {
    throw new Refusal("forbidden", {
      en: "This unit has a head of its own. Its self-review is for them or an administrator to fill in.",
      zh: "该单位有自己的负责人，其单位自评应由该负责人或管理员填写。",
    });
  }
  const answers = checkAnswers(UNIT_REVIEW, input.answers);
  const review = { answers, version: UNIT_REVIEW_VERSION, authorId: actor.id, savedAt: context.now() };
  await context.db.transaction(async (tx) => {
    // After a change of calendar, this term may hold one that was filed under another first day.
    const inTerm = and(between(unitReviews.term, term.start, term.end), ne(unitReviews.term, term.start));
    await tx.delete(unitReviews).where(and(eq(unitReviews.unitId, unitId), inTerm));
    await tx
      .insert(unitReviews)
      .values({ unitId, term: term.start, ...review })
      .onConflictDoUpdate({ target: [unitReviews.unitId, unitReviews.term], set: review });
    await recordAudit(tx, actor, "unit-review.save", { detail: { unitId, term: term.start } });
  });
}

function loadReviews(
  { db }: Context,
  actor: Actor,
  { start, end }: Term,
  which: SQL,
): Promise<(Standing & Pick<UnitReview, "answers">)[]> {
  return select(
    db,
    sql`select distinct on (units.id) units.id as "unitId", ${reviewableBy(actor)} as "mayFill", answers,
          to_json(saved_at) as "savedAt", people.name as author
        from units left join unit_reviews on unit_reviews.unit_id = units.id and term between ${start} and ${end}
        left join people on people.id = author_id where ${which} order by units.id, saved_at desc`,
  );
}
