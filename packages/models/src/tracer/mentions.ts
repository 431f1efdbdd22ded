import type { MentionSettings, Tracer } from "./tracer";

/** Interviews come about once a year, and a TF-IDF weight is in the same units as the text vector beside it. */
export const DEFAULT_MENTIONS: MentionSettings = { halfLifeDays: 365, edgeScale: 1 };

/** A version that predates mentions scored no evidence with one, so the defaults change none of its scores. */
export function mentionSettings(tracer: Tracer): MentionSettings {
  return tracer.mentions ?? DEFAULT_MENTIONS;
}

/** The share of a mention that is left after `days`. */
export function mentionRemaining(tracer: Tracer, days: number): number {
  return 2 ** (-days / mentionSettings(tracer).halfLifeDays);
}
