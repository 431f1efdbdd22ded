import { unitReviews } from "@teachline/db/schema/pathways";
import { groupBy } from "@teachline/domain/group-by";
import type { CaseColumn } from "@teachline/domain/pathways";
import { figureCell } from "@teachline/domain/sheet";
import { REVIEW_TOPICS, ratingsOf } from "@teachline/domain/unit-review";
import { and, between, inArray } from "drizzle-orm";
import { mean } from "simple-statistics";
import type { Context } from "../../context";
import type { Sampling } from "./from-units";

/** Each topic's mean over a unit's own reviews in the period. Those of the units below it do not stand in for them. */
export async function reviewColumns({ db }: Context, { unitIds, from, to }: Sampling): Promise<CaseColumn[]> {
  const reviews = await db
    .select()
    .from(unitReviews)
    .where(and(inArray(unitReviews.unitId, unitIds), between(unitReviews.term, from, to)));
  const byUnit = groupBy(reviews, ({ unitId }) => unitId);
  return REVIEW_TOPICS.map((topic) => ({
    key: topic.id,
    group: topic.group,
    title: topic.title,
    hint: topic.hint,
    values: unitIds.map((unitId) => {
      const ratings = ratingsOf(topic, byUnit.get(unitId)?.map(({ answers }) => answers) ?? []);
      return ratings.length > 0 ? figureCell(mean(ratings)) : null;
    }),
  }));
}
