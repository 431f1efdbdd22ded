import type { UseSettings } from "./tracer";

/** The share of a use value that is left after `days`. */
export function useRemaining(settings: UseSettings, days: number): number {
  return 2 ** (-days / settings.halfLifeDays);
}

/** Use after a day with so many actions. It saturates twice: within the day, and towards 1 over many days. */
export function useAfterDay(settings: UseSettings, use: number, actions: number): number {
  return use + ((1 - use) * settings.dailyGain * actions) / (actions + settings.halfSaturationActions);
}

/** The paper's equation 7 for the features x = (text vector of length 1, edgeScale * use). */
export function ownEdgeWeight(settings: UseSettings, textCosine: number, useFrom: number, useTo: number): number {
  const [a, b] = [settings.edgeScale * useFrom, settings.edgeScale * useTo];
  return (textCosine + a * b) / Math.sqrt((1 + a * a) * (1 + b * b));
}
