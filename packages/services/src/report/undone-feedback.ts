import type { Database } from "@teachline/db/connect";
import { campaigns } from "@teachline/db/schema/campaigns";
import type { FeedbackFigure } from "@teachline/domain/report-figures";

/**
 * Gives a function that blanks the frozen score of feedback whose import has been undone. The file may come back with
 * one student more, and the two scores side by side would give that student away.
 */
export async function blankingUndoneFeedback(
  db: Database,
): Promise<<Figures extends { feedback: FeedbackFigure[] }>(frozen: Figures) => Figures> {
  const standing = new Set((await db.select({ id: campaigns.id }).from(campaigns)).map(({ id }) => id));
  return (frozen) => ({
    ...frozen,
    feedback: frozen.feedback.map((one) => (standing.has(one.campaignId) ? one : { ...one, score: null })),
  });
}
