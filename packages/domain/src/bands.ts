import type { Localized } from "./locale";

/** The levels from `from` up to, but not including, `to`. The last band includes 100. */
export type Band = { id: string; from: number; to: number; name: Localized };

/** Teachline's own names, which stand for no official level of any framework. */
export const BANDS: readonly [Band, ...Band[]] = [
  { id: "starting", from: 0, to: 20, name: { en: "Starting out", zh: "起步" } },
  { id: "exploring", from: 20, to: 40, name: { en: "Exploring", zh: "探索" } },
  { id: "applying", from: 40, to: 60, name: { en: "Applying", zh: "应用" } },
  { id: "extending", from: 60, to: 80, name: { en: "Extending", zh: "拓展" } },
  { id: "guiding", from: 80, to: 100, name: { en: "Guiding", zh: "引领" } },
];

export function bandOf(level: number): Band {
  return BANDS.findLast((band) => level >= band.from) ?? BANDS[0];
}
