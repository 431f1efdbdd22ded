import type { UseSettings } from "./tracer";

/** The share of a use value that is left after `days`. */
export function useRemaining(settings: UseSettings, days: number): number {
  return 2 ** (-days / settings.halfLifeDays);
}

/** Use after a day with so many actions. It saturates twice: within the day, and towards 1 over many days. */
export function useAfterDay(settings: UseSettings, use: number, actions: number): number {
  return use + ((1 - use) * settings.dailyGain * actions) / (actions + settings.halfSaturationActions);
}
