import type { Source } from "./evidence";

// What a term's reports say. Closing the term stores these as they are, so a field keeps its meaning for good.

/** From 0 to 100, with its 80% interval. */
export type LevelFigure = [level: number, low: number, high: number];

/** The overall score of one campaign's student feedback, from the results filed under a unit or below it. */
export type FeedbackFigure = {
  campaignId: number;
  unitId: number;
  title: string;
  responses: number;
  score: LevelFigure | null;
};

export type TeacherFigures = {
  /** The model that scored the teacher's last evidence; null without any. */
  modelId: number | null;
  /** By dimension, for each of the report's days. A dimension that has no level by then is absent. */
  levels: Record<string, (LevelFigure | null)[]>;
  /** By dimension: how many ratings up to the term's end touch it. */
  ratings: Record<string, number>;
  /** The sittings within the term. For platform use, the days with any. */
  sittings: Partial<Record<Source, number>>;
  feedback: FeedbackFigure[];
};

export type SpreadFigure = {
  /** How many teachers had a level on the last day. */
  count: number;
  mean: number | null;
  /** The mean change of those who had a level on both the first and the last day. */
  change: number | null;
  /** The 10th, 25th, 50th, 75th and 90th. */
  percentiles: [number, number, number, number, number] | null;
  /** The mean on each of the report's days. */
  trend: (number | null)[];
};

export type UnitFigures = {
  teachers: number;
  /** How many of them have evidence within the term: from each source, and (`rated`) from any but logs. */
  coverage: Partial<Record<Source | "rated", number>>;
  /** Their sittings within the term, other than logs. */
  sittings: number;
  /** A dimension in which nobody had a level is absent. */
  dimensions: Record<string, SpreadFigure>;
  feedback: FeedbackFigure[];
};

/** From the first of a report's days to the last; null unless there was a level on both. */
export function changeOver(levels: (LevelFigure | null)[] = []): number | null {
  const [first, last] = [levels[0], levels.at(-1)];
  return first && last ? last[0] - first[0] : null;
}
