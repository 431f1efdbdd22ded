import type { Evidence } from "@teachline/domain/evidence";
import { mean } from "./errors";

export const SPREADSHEET_METHODS = ["latestSelf", "latestObservation", "meanObservation", "meanEverything"] as const;
export type SpreadsheetMethod = (typeof SPREADSHEET_METHODS)[number];

/**
 * What a spreadsheet makes of one dimension's ratings, or null unless every method has an answer. Each method gives
 * two answers, the mean of its rows and the mean of its sittings' means, and is later judged by its better one.
 */
export function spreadsheetLevels(ratings: Evidence[]): Record<SpreadsheetMethod, [number, number]> | null {
  const self = ratings.filter(({ source }) => source === "self");
  const observed = ratings.filter(({ source }) => source === "observation");
  if (self.length === 0 || observed.length === 0) return null;
  return {
    latestSelf: means(onLastDay(self)),
    latestObservation: means(onLastDay(observed)),
    meanObservation: means(observed),
    meanEverything: means(ratings),
  };
}

function onLastDay(ratings: Evidence[]): Evidence[] {
  return ratings.filter(({ day }) => ratings.every((other) => other.day <= day));
}

function means(ratings: Evidence[]): [number, number] {
  const sittingOf = ({ day, source, rater }: Evidence): string => `${day} ${source} ${rater}`;
  const meanOf = (rows: Evidence[]): number => mean(rows.map(({ value }) => value));
  const sittings = [...new Set(ratings.map(sittingOf))];
  return [
    meanOf(ratings),
    mean(sittings.map((sitting) => meanOf(ratings.filter((row) => sittingOf(row) === sitting)))),
  ];
}
