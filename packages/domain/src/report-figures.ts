import type { Source } from "./evidence";
import type { Localized } from "./locale";

// What a term's reports say. Closing the term stores these as they are, so a field keeps its meaning for good.

export type LevelFigure = [level: number, low: number, high: number];

/** The student feedback on one version of one instrument. */
export type FeedbackFigure = { id: string; title: Localized; responses: number; score: number | null };

type Common = {
  /** The sittings within the term. For platform use, the days with any. */
  sittings: Partial<Record<Source, number>>;
  feedback: FeedbackFigure[];
};

export type TeacherFigures = Common & {
  /** The model that scored the teacher's last evidence; null without any. */
  modelId: number | null;
  /** By dimension, for each of the report's days. A dimension that never had a level is absent. */
  levels: Record<string, (LevelFigure | null)[]>;
  /** By dimension: how many ratings up to the term's end touch it. */
  ratings: Record<string, number>;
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

export type UnitFigures = Common & {
  teachers: number;
  /** How many of them were rated within the term. */
  rated: number;
  dimensions: Record<string, SpreadFigure>;
};
