import { groupBy } from "@teachline/domain/group-by";
import type { FeedbackFigure } from "@teachline/domain/report-figures";
import { sumBy } from "@teachline/domain/sum-by";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { findCampaigns, loadResults, type Result } from "../feedback-report/load-results";
import { scoreOf } from "../feedback-report/score";
import type { ReportTerm } from "./report-term";

/** Whom a figure is about, and the unit whose followers may read it. */
type Subject = { id: number; unitId: number };

/**
 * The headline of each closed campaign of the term, by subject. Like the feedback report, it adds up whole results of
 * five or more students, so neither a figure nor its difference from a frozen one comes from a smaller group.
 */
export async function feedbackFigures(
  context: Context,
  { start, end }: ReportTerm,
  subjectsOf: (result: Result) => Subject[],
): Promise<Map<number, FeedbackFigure[]>> {
  const campaigns = await findCampaigns(
    context,
    sql`audience <> 'teachers' and closed_at is not null and term between ${start} and ${end}`,
  );
  const figures = new Map<number, FeedbackFigure[]>();
  for (const campaign of campaigns) {
    const { results, overall } = await loadResults(context, campaign);
    const filed = results.flatMap((result) =>
      result.counted ? subjectsOf(result).map((subject) => ({ subject, result })) : [],
    );
    for (const group of groupBy(filed, ({ subject }) => `${subject.id} ${subject.unitId}`).values()) {
      const { id, unitId } = group[0].subject;
      const own = group.map(({ result }) => result);
      const sample = overall(own);
      const score = sample && scoreOf(sample);
      const figure: FeedbackFigure = {
        campaignId: campaign.id,
        unitId,
        title: campaign.title,
        responses: sumBy(own, (result) => result.responses),
        score: score && [score.value, score.low, score.high],
      };
      figures.set(id, [...(figures.get(id) ?? []), figure]);
    }
  }
  return figures;
}
