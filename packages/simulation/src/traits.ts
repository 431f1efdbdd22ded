export type Range = { min: number; max: number };

/** What kind of college to simulate. Levels are points on the 0-100 scale, and a spread is a standard deviation. */
export type Traits = {
  /** The average level on the first day. */
  meanLevel: number;
  teacherSpread: number;
  /** Of a teacher's default dimensions about their general level. */
  dimensionSpread: number;
  /** Of a teacher's keywords about their dimension. */
  keywordSpread: number;
  /** The steady gain, before jumps. */
  gainPerYear: number;
  gainSpread: number;
  /** How often a teacher suddenly gains in one dimension. */
  jumpsPerYear: number;
  jumpSize: number;
  selfBiasMean: number;
  selfBiasSpread: number;
  severitySpread: number;
  /** Of the error that all the ratings of one sitting share. */
  sittingSpread: number;
  /** Of each rating's own error, before it is rounded to its scale. */
  itemSpread: number;
  /** How many keywords a self-assessment rates. */
  selfItems: number;
  observationsPerTerm: Range;
  /** How many keywords an observation rates. */
  observationItems: Range;
};

/** The middle of each range that we think plausible. `LOW_TRAITS` and `HIGH_TRAITS` are the ends. */
export const MIDDLE_TRAITS: Traits = {
  meanLevel: 50,
  teacherSpread: 12.5,
  dimensionSpread: 7.5,
  keywordSpread: 4,
  gainPerYear: 3,
  gainSpread: 1.5,
  jumpsPerYear: 0.2,
  jumpSize: 10,
  selfBiasMean: 0,
  selfBiasSpread: 8.5,
  severitySpread: 8.5,
  sittingSpread: 5,
  itemSpread: 10,
  selfItems: 6,
  observationsPerTerm: { min: 1, max: 3 },
  observationItems: { min: 3, max: 5 },
};

export const LOW_TRAITS: Traits = {
  ...MIDDLE_TRAITS,
  teacherSpread: 10,
  dimensionSpread: 5,
  selfBiasSpread: 5,
  severitySpread: 5,
};

export const HIGH_TRAITS: Traits = {
  ...MIDDLE_TRAITS,
  teacherSpread: 15,
  dimensionSpread: 10,
  selfBiasSpread: 12,
  severitySpread: 12,
};

/** A college so strong that about half its ratings are the top of their scale. */
export const CEILING_TRAITS: Traits = { ...MIDDLE_TRAITS, meanLevel: 85 };
