export const INDICATOR_GROUPS = ["A", "B", "C", "D"] as const;
export type IndicatorGroup = (typeof INDICATOR_GROUPS)[number];

export type Indicator = `${IndicatorGroup}${1 | 2 | 3 | 4}`;
export const INDICATORS = INDICATOR_GROUPS.flatMap((group) =>
  ([1, 2, 3, 4] as const).map((number): Indicator => `${group}${number}`),
);

export function groupOf(indicator: Indicator): IndicatorGroup {
  return indicator[0] as IndicatorGroup;
}

/** A label of null is "none": the text carries no indicator. */
export type LabelledText<Label extends string = string> = { text: string; label: Label | null };

/** A calibrated probability, from 0 to 1. */
export type Candidate<Label extends string = Indicator> = { label: Label | null; confidence: number };

export type Classification<Label extends string = Indicator> = Candidate<Label> & {
  runnersUp: Candidate<Label>[];
  /** The words that weighed most, heaviest first, in UTF-16 offsets into the text as it was given. */
  words: { start: number; end: number; weight: number }[];
  /** Set when the text was not classified, and its label is null for that reason. */
  skipped?: "empty" | "too-short" | "other-language";
};
