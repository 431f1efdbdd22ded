import { select } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "../context";
import { day, frameworkId } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { IS_LATE } from "../scoring/backlog";
import type { ReportTerm } from "./report-term";
import { bearsOn } from "./term-conditions";

/** `term` is any day of it. */
export const reportInput = z.object({ term: day, framework: frameworkId });

export type ReportHeading = {
  term: ReportTerm;
  madeAt: Date;
  /** The model now in use, which is behind any figure that is not frozen. */
  currentModelId: number;
  /** Evidence has been saved that the current figures do not show yet. */
  catchingUp: boolean;
};

/** Ask before reading the figures, so that old ones are never passed off as caught up. `about` is on `scoring_queue`. */
export async function reportHeading(context: Context, term: ReportTerm, about: SQL): Promise<ReportHeading> {
  const { modelId } = await readSettings(context);
  const waiting = await select(
    context.db,
    sql`select from scoring_queue where ${IS_LATE} and ${bearsOn(term)} and ${about} limit 1`,
  );
  return { term, madeAt: context.now(), currentModelId: modelId, catchingUp: waiting.length > 0 };
}
