import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { STRONG_FROM, TRAINING_LEVELS, type TrainingLevel, WEAK_BELOW } from "@teachline/domain/training";
import type { DimensionLevels } from "./latest-levels";
import type { Offer } from "./recommend";

/** The dimension of the default framework that holds most of some keywords. */
function mainDimension(keywords: string[]): string | undefined {
  const count = (weights: Record<string, number>): number => keywords.filter((id) => id in weights).length;
  return DEFAULT_FRAMEWORK.dimensions.toSorted((a, b) => count(b.weights) - count(a.weights))[0]?.id;
}

function suitedLevels(level: number, isLowest: boolean): TrainingLevel[] {
  if (level < WEAK_BELOW) return ["basic", "intermediate"];
  if (level >= STRONG_FROM) return ["advanced"];
  return isLowest ? ["intermediate"] : [];
}

/**
 * Gives the courses that suit a teacher's dimension levels: one for each weak dimension, basic before intermediate,
 * an intermediate one for the lowest if it is middling, and an advanced one for each strong dimension.
 * A dimension in which they already hold a seat needs none.
 */
export function courseMatcher(
  offers: Offer[],
): (levels: DimensionLevels, done: number[], booked: number[]) => number[] {
  const courses = offers
    .filter(({ kind }) => kind === "course")
    .map((offer) => ({ ...offer, dimension: mainDimension(offer.keywords) }))
    .sort(
      (a, b) =>
        TRAINING_LEVELS.indexOf(a.level) - TRAINING_LEVELS.indexOf(b.level) ||
        Number(b.available) - Number(a.available),
    );
  const byDimension = DEFAULT_FRAMEWORK.dimensions.map(({ id }) => courses.filter(({ dimension }) => dimension === id));
  return (levels, done, booked) => {
    const matched: number[] = [];
    for (const [place, own] of byDimension.entries()) {
      const level = levels[place] ?? null;
      if (level === null || own.some(({ id }) => booked.includes(id) && !done.includes(id))) continue;
      const isLowest = levels.every((other) => other === null || other >= level);
      const suited = suitedLevels(level, isLowest);
      const course = own.find((one) => suited.includes(one.level) && !done.includes(one.id));
      if (course) matched.push(course.id);
    }
    return matched;
  };
}
