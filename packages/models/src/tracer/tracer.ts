import type { Day } from "@teachline/domain/calendar";
import type { RatingSource } from "@teachline/domain/evidence";
import type { KeywordEdge } from "@teachline/domain/scoring";

/** Keyword levels vary together: all of them, within a default dimension, along the graph's edges, and each alone. */
export const SPREAD_PARTS = ["general", "dimension", "graph", "own"] as const;

/** A standard deviation in points for each part. */
export type Spread = Record<(typeof SPREAD_PARTS)[number], number>;

/** How the ratings of one source err. Each is a standard deviation in points. */
export type SourceNoise = {
  /** Of one rating alone. */
  itemSd: number;
  /** Shared by the ratings of one sitting. */
  sittingSd: number;
  /** Shared by all that one rater gives this teacher. */
  raterSd: number;
  /** Shared by all that this source ever says of this teacher. */
  biasSd: number;
  /** How far above the average observer the source rates the average teacher, in points. Zero if absent. */
  biasMean?: number;
};

/** Witnesses who may rate a whole institution too high or too low. */
export const LEANERS = ["quiz", "self", "feedback"] as const;
export type Leaner = (typeof LEANERS)[number];

/** Points above the average observer. `campaigns` holds what the feedback of one day adds to feedback's usual lean. */
export type Leans = Partial<Record<Leaner, number>> & { campaigns?: Record<Day, number> };

/** How one keyword differs from the rest in this institution. Each is absent until it has been learned. */
export type KeywordTraits = {
  /** Points added to the prior's level. */
  offset?: number;
  /** Multiplies the standard deviations of the prior and of drift. */
  spreadScale?: number;
  /** Multiplies those of an item's and a sitting's error. */
  noiseScale?: number;
};

export type UseSettings = {
  halfLifeDays: number;
  /** The share of the way to full use that one saturated day covers. */
  dailyGain: number;
  /** The number of actions in a day that counts as half of a saturated day. */
  halfSaturationActions: number;
  /** The points that full use adds to a keyword's level. */
  lift: number;
  /** The length of the use component of a node's features, beside a text vector of length 1. */
  edgeScale: number;
};

/** How much a teacher speaks of a keyword in interviews. Unlike use, it lifts no level. */
export type MentionSettings = {
  halfLifeDays: number;
  /** The length of a full mention among a node's features, beside a text vector of length 1. */
  edgeScale: number;
};

/** A matrix, row by row. */
export type Weights = { shape: [number, number]; values: number[] };

export type GraphLayer = "convolution1" | "convolution2" | "gate" | "candidate" | "output";

export type Tracer = {
  keywords: ({ id: string; dimension: string; importance: number } & KeywordTraits)[];
  /** Of every framework. Each dimension's weights sum to 1. */
  dimensions: { id: string; weights: Record<string, number> }[];
  /** Each pair once, weighted by the cosine of the two keywords' text. */
  edges: KeywordEdge[];
  prior: { level: number; spread: Spread };
  /** `spread` is that of one year's change. However long a silence lasts, it counts as less than `horizonYears`. */
  drift: { spread: Spread; horizonYears: number };
  /** Expected between one rating and the next, for at most `maxYears` of any one silence. A silence alone adds none. */
  growth: { pointsPerYear: number; maxYears: number };
  sources: Record<RatingSource, SourceNoise>;
  /** The leans that training has not learned, as the institution's ratings show it. Absent while there is none. */
  measuredLeans?: Leans;
  /** How many points below the average observer a rater scores. */
  severities: Record<string, number>;
  /** For those raters, the share of `raterSd` that is still unknown. All of it, for anyone else. */
  raterDoubts?: Record<string, number>;
  /**
   * How one day's lesson differs from the teacher's usual, whoever observes it. Each default dimension has a standard
   * deviation for the part that all dimensions share, and one for its own.
   */
  lessons?: { sharedSd: number[]; ownSd: number[] };
  /** Scores are right (100) or wrong (0), with log-odds (level − 50) / `itemSd`, and share no errors. */
  binary?: true;
  use: UseSettings;
  /** Absent from versions that predate it. */
  mentions?: MentionSettings;
  graph: {
    embeddingSize: number;
    maxCorrection: number;
    /** The most that logs can change the correction by. Every trained version has it, and then mentions change nothing. */
    maxUseCorrection?: number;
    /** `keywordOutput` is [embedding size, keywords], and is added to `output`. */
    layers: Record<GraphLayer, Weights> & { keywordOutput?: Weights };
  };
};
