import type { CaseColumn } from "@teachline/domain/pathways";
import { sumBy } from "@teachline/domain/sum-by";
import { sql } from "drizzle-orm";
import type { Actor } from "../../access/actor";
import { feedbackVisibleTo, type ReportUnit } from "../../access/feedback";
import type { Context } from "../../context";
import { findCampaigns, loadResults } from "../../feedback-report/load-results";
import { tenths } from "../../feedback-report/score";
import { unitFigures } from "../../feedback-report/unit-figures";
import { poolFeedback } from "../../pool/pool-feedback";
import type { Sampling } from "./from-units";

export const FEEDBACK_KEY = "feedback";

/**
 * The mean of a unit's scores in the closed campaigns of the period, weighted by responses. Each of those scores is on
 * the unit's feedback report already, so no choice of units or terms, and no subtraction, tells more than that does.
 */
export async function feedbackColumn(
  context: Context,
  actor: Actor,
  units: Map<number, ReportUnit>,
  { unitIds, from, to, pooled }: Sampling,
): Promise<{ column: CaseColumn; campaignIds: number[] }> {
  const campaigns = await findCampaigns(
    context,
    sql`${feedbackVisibleTo(actor)} and closed_at is not null and term between ${from} and ${to}`,
  );
  const scores = unitIds.map((): { mean: number; count: number }[] => []);
  const campaignIds = new Set<number>();
  for (const campaign of campaigns) {
    const whole = await loadResults(context, campaign);
    const figures = unitFigures({ all: pooled ? poolFeedback(whole, units, actor.id) : whole, units });
    for (const [position, unitId] of unitIds.entries()) {
      const figure = figures.of(unitId);
      if (!figure?.hasEnoughTeachers) continue;
      scores[position]?.push({ mean: tenths(figure.sample.mean), count: figure.sample.count });
      campaignIds.add(campaign.id);
    }
  }
  const values = scores.map((own) =>
    own.length > 0 ? tenths(sumBy(own, ({ mean, count }) => mean * count) / sumBy(own, ({ count }) => count)) : null,
  );
  const title = { en: "Student feedback", zh: "学生评教得分" };
  const hint = { en: "Overall score in closed campaigns, 0 to 100", zh: "已结束调查的总体得分，0 至 100" };
  return { column: { key: FEEDBACK_KEY, group: "activity", title, hint, values }, campaignIds: [...campaignIds] };
}
