import { RATING_SOURCES, type RatingSource } from "@teachline/domain/evidence";
import { add, exp, matmul, mul } from "@teachline/tensor/ops/arithmetic";
import { squeeze, unsqueeze } from "@teachline/tensor/ops/layout";
import { constant, type Tensor } from "@teachline/tensor/tensor";
import { DAYS_PER_YEAR } from "../drift";
import { matrix } from "../parameters";
import { OBSERVED_SOURCES } from "../raters";
import { targetsOf, weightedMean } from "../targets";
import { SPREAD_PARTS, type Tracer } from "../tracer";
import { type Knob, type Tuning, zeros } from "./knobs";
import type { Piece } from "./pieces";

/** The prior that a keyword's or a source's mean starts from weighs as much as this many ratings. */
const PRIOR_RATINGS = 30;
/** A lean that fewer pieces show stays at zero, and is measured once there is more to go by. */
const MIN_LEAN_PIECES = 20;

/** The logarithms of factors on standard deviations: before any data, each is thought right within about a half. */
export function factors(count: number, priorSd = 0.5): Knob {
  return { centre: zeros(count), priorSd, rate: 0.1 };
}

/** All of the filter but the lift, whose bound is a promise. `raterSd` is left alone when severities have measured it. */
export function filterTuning(tracer: Tracer, pieces: Piece[], learnsRaterSd: boolean): Tuning {
  const { groups } = targetsOf(tracer);
  const sources = RATING_SOURCES.length;
  const means = meansOf(tracer, pieces);
  const scaled = {
    priorSpread: factors(SPREAD_PARTS.length),
    driftSpread: factors(SPREAD_PARTS.length),
    itemSd: factors(sources),
    sittingSd: factors(sources),
    biasSd: factors(sources),
    lessonSd: { ...factors(2 * groups.length, 0.8), rate: 0.15 },
    ...(learnsRaterSd && { raterSd: factors(sources) }),
  };
  const showsLean = (source: RatingSource): boolean =>
    pieces.filter(({ sittings }) => sittings.some((sitting) => sitting.source === source)).length >= MIN_LEAN_PIECES;
  const leaning = constant(
    RATING_SOURCES.map((source) => Number(!OBSERVED_SOURCES.includes(source) && showsLean(source))),
  );
  const toKeywords = (x: Tensor): Tensor => squeeze(matmul(unsqueeze(x, 0), matrix(groups, "float32")), 0);
  return {
    knobs: {
      ...scaled,
      priorLevel: { centre: [tracer.prior.level], start: [means.level], priorSd: 15, rate: 0.3 },
      growth: { centre: [tracer.growth.pointsPerYear], priorSd: 2, rate: 0.15 },
      biasMean: { centre: zeros(sources), start: means.biases, priorSd: 10, rate: 0.3 },
      dimensionOffset: { centre: zeros(groups.length), start: means.offsets, priorSd: 10, rate: 0.2 },
      keywordOffset: { centre: zeros(tracer.keywords.length), priorSd: 2, rate: 0.3 },
      spreadScale: factors(groups.length, 0.3),
      noiseScale: factors(groups.length, 0.3),
    },
    parameters: (knob, fixed) => ({
      ...Object.fromEntries(
        Object.keys(scaled).map((name) => [name, mul(fixed[name as keyof typeof scaled] as Tensor, exp(knob(name)))]),
      ),
      priorLevel: knob("priorLevel"),
      growth: knob("growth"),
      biasMean: mul(leaning, knob("biasMean")),
      offset: add(toKeywords(knob("dimensionOffset")), knob("keywordOffset")),
      spreadScale: toKeywords(exp(knob("spreadScale"))),
      noiseScale: toKeywords(exp(knob("noiseScale"))),
    }),
  };
}

/** Plain shrunken means, so that the descent starts near its end whatever the institution's level. */
function meansOf(tracer: Tracer, pieces: Piece[]): { level: number; offsets: number[]; biases: number[] } {
  const { groups, all } = targetsOf(tracer);
  const rows = pieces.flatMap(({ timeline, sittings }) =>
    sittings.flatMap(({ source, dayNumber, rows }) => {
      const years = timeline.growthClock + (dayNumber - (sittings[0]?.dayNumber as number)) / DAYS_PER_YEAR;
      return rows.map(({ target, value }) => ({ source, target, value: value - tracer.growth.pointsPerYear * years }));
    }),
  );
  type Row = (typeof rows)[number];
  function shrunkenMean(weigh: (row: Row) => number, expected: (row: Row) => number): number {
    let [total, weight] = [0, PRIOR_RATINGS];
    for (const row of rows) {
      total += weigh(row) * (row.value - expected(row));
      weight += weigh(row);
    }
    return total / weight;
  }
  const observed = ({ source }: Row): number => Number(OBSERVED_SOURCES.includes(source));
  const level = tracer.prior.level + shrunkenMean(observed, () => tracer.prior.level);
  const offsets = groups.map((group) =>
    shrunkenMean(
      (row) => observed(row) * weightedMean(row.target, group),
      () => level,
    ),
  );
  const usual = all.map((target) =>
    groups.reduce((sum, group, index) => sum + weightedMean(target, group) * (offsets[index] as number), level),
  );
  const biases = RATING_SOURCES.map((source) =>
    shrunkenMean(
      (row) => Number(row.source === source) * (1 - observed(row)),
      (row) => usual[row.target.index] as number,
    ),
  );
  return { level, offsets, biases };
}
