import { DEFAULT_FRAMEWORK, DIMENSIONS } from "@teachline/domain/frameworks";
import { KEYWORDS } from "@teachline/domain/keywords";
import { Refusal } from "@teachline/domain/refusal";
import type { Random } from "@teachline/stats/random";
import type { Traits } from "./traits";

/** Times are in years since the simulation's first day. */
export type Jump = { year: number; dimension: string; size: number };

/** A teacher's real skill, which raters only glimpse. */
export type Competence = {
  /** The level of each keyword on the first day, in the catalogue's order. */
  start: Float64Array;
  gainPerYear: number;
  jumps: Jump[];
};

export const DIMENSION_IDS = DEFAULT_FRAMEWORK.dimensions.map(({ id }) => id);

/** `profile` shifts the default dimensions, in their order. Jumps are drawn for `years`; steady growth has no end. */
export function drawCompetence(
  random: Random,
  traits: Traits,
  years: number,
  profile: readonly number[] = [],
): Competence {
  const general = random.normal(traits.meanLevel, traits.teacherSpread);
  const levels = new Map(
    DIMENSION_IDS.map((id, index) => [id, random.normal(general + (profile[index] ?? 0), traits.dimensionSpread)]),
  );
  const start = new Float64Array(
    KEYWORDS.map(({ dimension }) => random.normal(levels.get(dimension), traits.keywordSpread)),
  );

  // A Poisson process: the waits between jumps are exponential.
  const wait = (): number => -Math.log(1 - random.uniform()) / traits.jumpsPerYear;
  const jumps: Jump[] = [];
  for (let year = wait(); year < years; year += wait()) {
    jumps.push({ year, dimension: random.pick(DIMENSION_IDS), size: traits.jumpSize * (0.5 + random.uniform()) });
  }
  return { start, gainPerYear: random.normal(traits.gainPerYear, traits.gainSpread), jumps };
}

export function clampLevel(level: number): number {
  return Math.min(100, Math.max(0, level));
}

/** For each keyword or dimension, the keywords that make it up. */
const PARTS = new Map(
  [...KEYWORDS.map(({ id }) => ({ id, weights: { [id]: 1 } })), ...DIMENSIONS].map(({ id, weights }) => [
    id,
    KEYWORDS.map(({ id, dimension }, index) => ({ index, dimension, weight: weights[id] ?? 0 })).filter(
      ({ weight }) => weight > 0,
    ),
  ]),
);

/** The true level of a keyword, or the weighted mean of a dimension's keywords. */
export function trueLevel({ start, gainPerYear, jumps }: Competence, target: string, year: number): number {
  const parts = PARTS.get(target);
  if (!parts) {
    throw new Refusal("not-found", {
      en: `No keyword or dimension has the id "${target}".`,
      zh: `没有标识为“${target}”的关键词或维度。`,
    });
  }
  let mean = 0;
  for (const { index, dimension, weight } of parts) {
    let level = (start[index] as number) + gainPerYear * year;
    for (const jump of jumps) if (jump.dimension === dimension && jump.year <= year) level += jump.size;
    mean += weight * clampLevel(level);
  }
  return mean;
}
