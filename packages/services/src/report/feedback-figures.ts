import { integers, select } from "@teachline/db/query";
import { groupBy } from "@teachline/domain/group-by";
import type { FeedbackFigure } from "@teachline/domain/report-figures";
import { sumBy } from "@teachline/domain/sum-by";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { findCampaigns, loadForm, loadResults, type ReportedCampaign } from "../feedback-report/load-results";
import { ratingItems } from "../feedback-report/scales";
import { measure, type Scored, scoreOf, totalsOf } from "../feedback-report/score";
import type { ReportTerm } from "./report-term";

/** A result under whom its figure is about, and the unit whose followers may read it. */
type Part = { id: number; unitId: number; responses: number; tally: Scored };

type Figures = Map<number, FeedbackFigure[]>;

/** Reads only these teachers' results. */
export function teachersFeedback(context: Context, term: ReportTerm, teacherIds: number[]): Promise<Figures> {
  return feedbackFigures(context, term, (campaign) =>
    select<Part>(
      context.db,
      sql`select teacher_id as id, unit_id as "unitId", responses, tally - '{pairs,groups,choices,numbers}'::text[] as tally
          from feedback_results where teacher_id = any(${integers(teacherIds)}) and campaign_id = ${campaign.id} and counted
          order by feedback_results.id`,
    ),
  );
}

/** `holders` gives the units for which a result counts. */
export function unitsFeedback(
  context: Context,
  term: ReportTerm,
  holders: (result: { unitId: number }) => number[],
): Promise<Figures> {
  return feedbackFigures(context, term, async (campaign) =>
    (await loadResults(context, campaign)).byUnit.results.flatMap(({ counted, unitId, responses, tally }) =>
      counted ? holders({ unitId }).map((id) => ({ id, unitId: id, responses, tally })) : [],
    ),
  );
}

/**
 * The headline of each closed campaign of the term, by subject. Like the feedback report, it adds up whole results of
 * five or more students, so neither a figure nor its difference from a frozen one comes from a smaller group.
 */
async function feedbackFigures(
  context: Context,
  { start, end }: ReportTerm,
  partsOf: (campaign: ReportedCampaign) => Promise<Part[]>,
): Promise<Figures> {
  const campaigns = await findCampaigns(
    context,
    sql`audience <> 'teachers' and closed_at is not null and term between ${start} and ${end}`,
  );
  const figures: Figures = new Map();
  for (const campaign of campaigns) {
    const items = ratingItems(...(await loadForm(context, campaign)).sections);
    for (const own of groupBy(await partsOf(campaign), ({ id, unitId }) => `${id} ${unitId}`).values()) {
      const { id, unitId } = own[0];
      const sample = measure(
        own.map(({ tally }) => totalsOf(tally, items)),
        items,
      );
      const score = sample && scoreOf(sample);
      const figure: FeedbackFigure = {
        campaignId: campaign.id,
        unitId,
        title: campaign.title,
        responses: sumBy(own, (part) => part.responses),
        score: score && [score.value, score.low, score.high],
      };
      figures.set(id, [...(figures.get(id) ?? []), figure]);
    }
  }
  return figures;
}
