import { INDICATORS, type Indicator } from "./indicators";
import { sumBy } from "./sum-by";

/** From this confidence the model finds its label likelier than all the others together, and the sentence counts. */
export const MIN_CONFIDENCE = 0.5;

/** An indicator is thin with fewer different sentences than this, or than `share` of all that count: a quarter of an even split. */
export const THIN_BELOW = { sentences: 3, share: 1 / 64 };

/** A person's label and a `sure` one count. An `uncertain` one is shown apart. An `unread` sentence has none. */
export type Standing = "reviewed" | "sure" | "uncertain" | "unread";

export type IndicatorCount = {
  counted: number;
  /** Of `counted`, with word-for-word repeats as one. */
  different: number;
  uncertain: number;
};

/** The fewest different sentences with which an indicator is not thin in this document. */
export function enoughSentences(counts: Record<Indicator, IndicatorCount>): number {
  const total = sumBy(INDICATORS, (indicator) => counts[indicator].different);
  return Math.max(THIN_BELOW.sentences, Math.ceil(total * THIN_BELOW.share));
}

export function gapOf(counts: Record<Indicator, IndicatorCount>, indicator: Indicator): "absent" | "thin" | null {
  const { different } = counts[indicator];
  if (different === 0) return "absent";
  return different < enoughSentences(counts) ? "thin" : null;
}

export function byIndicator<Value>(make: (indicator: Indicator) => Value): Record<Indicator, Value> {
  return Object.fromEntries(INDICATORS.map((indicator) => [indicator, make(indicator)])) as Record<Indicator, Value>;
}
