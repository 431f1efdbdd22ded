import { addDays, type Day } from "@teachline/domain/calendar";
import type { Source } from "@teachline/domain/evidence";
import { sumBy } from "@teachline/domain/sum-by";
import { type Term, termOf } from "@teachline/domain/terms";
import type { Fences } from "@teachline/stats/preprocessing";
import type { Context } from "../context";
import { totalLogActions } from "../evidence/count-log-actions";
import { readSettings } from "../installation/read-settings";
import { countCoverage } from "./count-coverage";
import { countIntake } from "./count-intake";
import { countSkipped, type Items } from "./count-skipped";
import { countValues, flagOutliers } from "./count-values";

/** Their fences are never shown, and nothing about their answers is while few teachers have any. */
const PRIVATE_SOURCES: Source[] = ["self", "feedback"];
const MIN_TEACHERS = 5;
const DAYS_IN_YEAR = 365;

export type SourceQuality = {
  source: Source;
  /** Standing rows of evidence. */
  rows: number;
  repeated: number;
  refused: number;
  /** Current teachers with nothing from it. */
  missingThisTerm: number;
  missingThisYear: number;
  /** `items` and `outliers` are then null. */
  withheld: boolean;
  items: Items | null;
  /** With equal quartiles nothing is flagged. */
  outliers: { count: number; equalQuartiles: boolean; fences: Fences | null } | null;
  heardAt: string | null;
  latestDay: Day | null;
};

export type QualityFigures = {
  term: Term;
  teachers: number;
  logActions: number;
  sources: SourceQuality[];
  /** In files that held several sources, or no good row. */
  unplaced: { repeated: number; refused: number };
};

export async function countQuality(context: Context): Promise<QualityFigures> {
  const { db } = context;
  const { today, termStartMonths } = await readSettings(context);
  const term = termOf(today, termStartMonths);
  const year = addDays(today, 1 - DAYS_IN_YEAR);
  const allValues = await countValues(db);
  const intake = await countIntake(db);
  const { teachers, coverage } = await countCoverage(db, { term: term.start, year });
  const intakeOf = (wanted: Source | null) =>
    intake.find(({ source }) => source === wanted) ?? { repeated: 0, refused: 0, heardAt: null };

  const sources: SourceQuality[] = [];
  for (const { source, ever, sinceTerm, sinceYear, latestDay, receivedAt } of coverage) {
    const values = allValues.filter((one) => one.source === source);
    const isPrivate = PRIVATE_SOURCES.includes(source);
    const withheld = isPrivate && values.length > 0 && ever < MIN_TEACHERS;
    const flagged = withheld || values.length === 0 ? null : flagOutliers(values);
    const { repeated, refused, heardAt } = intakeOf(source);
    sources.push({
      source,
      rows: sumBy(values, ({ count }) => count),
      repeated,
      refused,
      missingThisTerm: teachers - sinceTerm,
      missingThisYear: teachers - sinceYear,
      withheld,
      items: isPrivate && sinceYear < MIN_TEACHERS ? null : await countSkipped(context, source, year),
      outliers: flagged && {
        count: flagged.count,
        equalQuartiles: !flagged.fences,
        fences: isPrivate ? null : flagged.fences,
      },
      // Log evidence is also written when the rules change, which is no news from the platform.
      heardAt: source === "log" ? heardAt : receivedAt,
      latestDay,
    });
  }
  const { repeated, refused } = intakeOf(null);
  return { term, teachers, logActions: await totalLogActions(db), sources, unplaced: { repeated, refused } };
}
