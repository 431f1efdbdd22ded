export const FORM_LIMITS = {
  sections: 30,
  items: 200,
  options: 30,
  scalePoints: 11,
  tags: 10,
  characters: 2000,
  lowestWeight: 0.01,
  highestWeight: 100,
  /** As compact JSON, in all its languages. */
  bytes: 500_000,
} as const;

/** Student feedback is always rated on this scale, so that reports can compare and pool any two forms' figures. */
export const FEEDBACK_SCALE = { min: 0, max: 4 } as const;
