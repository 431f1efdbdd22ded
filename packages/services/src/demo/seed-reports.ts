import { addDays } from "@teachline/domain/calendar";
import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { OPERATOR } from "../access/actor";
import type { Context } from "../context";
import { addRatings } from "../evidence/add-ratings";
import { checkClosing } from "../report/check-closing";
import { closeTerm } from "../report/close-term";
import { listReportTerms } from "../report/report-term";
import { enqueue } from "../scoring/enqueue";
import { openDemo } from "./open-demo";

/**
 * Closes the latest term that can be closed, and then lets a score sheet about the demo's teacher arrive late.
 * Scoring must have caught up before, and must catch up again for the restatement to show.
 */
export async function seedReports(context: Context): Promise<void> {
  const demo = await openDemo(context);
  const terms = await listReportTerms(context, OPERATOR);
  if (!demo || terms.some(({ closing }) => closing)) return;
  for (const { start, end } of terms) {
    if (await checkClosing(context, OPERATOR, { term: start })) continue;
    await closeTerm(context, OPERATOR, { term: start });
    const sitting = {
      teacherId: demo.persona("teacher"),
      day: addDays(end, -17),
      source: "observation",
      rater: "",
    } as const;
    const ratings = DEFAULT_FRAMEWORK.dimensions.map(({ id }) => ({
      ...sitting,
      target: id,
      score: 4,
      min: 1,
      max: 5,
    }));
    return context.db.transaction(async (tx) => enqueue(tx, "bulk", (await addRatings(tx, ratings)).changes));
  }
}
