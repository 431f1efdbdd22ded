import type { Day } from "@teachline/domain/calendar";
import type { Device } from "@teachline/domain/inference-protocol";
import type { Localized } from "@teachline/domain/locale";
import { type Random, seededRandom } from "@teachline/stats/random";
import { defaultTracer } from "./default-tracer";
import { initialLayers } from "./initial-layers";
import { OBSERVED_SOURCES, severityOf } from "./raters";
import type { Tracer } from "./tracer";
import { collectHistories, type Teachers } from "./training/collect-histories";
import { type CurvePoint, type Descent, descend } from "./training/descend";
import { filterTuning } from "./training/filter-tuning";
import { layerTuning } from "./training/knobs";
import { laterObservations, nextRatings } from "./training/objectives";
import type { Piece } from "./training/pieces";
import { fitSeverities, type Severities } from "./training/severities";

export type { Teachers };

/** The two stages judge different ratings, so their losses are not on one scale. */
export type TracerCurvePoint = CurvePoint & { stage: "filter" | "graph" };

export type TracerProgress = { stage: "reading"; teachers: number } | { stage: "severities" } | TracerCurvePoint;

export type TracerTrainingOptions = {
  /** Gives the keywords, dimensions, edges and the settings of use. What it has learned is not carried over. */
  start: Tracer;
  seed: number;
  /** Evidence dated later is left out. */
  until: Day;
  /** For each stage. By default it grows with the history. */
  steps?: number;
  device?: Device;
  onProgress?(progress: TracerProgress): void;
  /** Training rejects with the signal's reason within about one batch. */
  signal?: AbortSignal;
};

export type TracerTraining =
  | { outcome: "too-little-history"; teachers: number; teachersNeeded: number; reason: Localized }
  | { outcome: "trained"; tracer: Tracer; curve: TracerCurvePoint[]; teachers: number };

const MIN_TEACHERS = 30;
const VALIDATION = { share: 0.2, maxTeachers: 400 };
/** With fewer linked observers than this, the spread of their severities is hardly measured. */
const MIN_LINKED_RATERS = 10;
const LESSON_SD = 2.5;
/** With the lift of 4 this keeps the effect of logs under 5 points. */
export const MAX_USE_CORRECTION = 0.9;
/** A correction is kept only if it lowers the loss by this much, which is about 0.3% off the error. */
const MIN_GRAPH_GAIN = 0.003;

/** Learns severities, then the filter, then the graph layers, from an institution's own history. */
export async function trainTracer(teachers: Teachers, options: TracerTrainingOptions): Promise<TracerTraining> {
  const { until, device, signal, onProgress } = options;
  const random = seededRandom(options.seed);
  const untrained = untrainedLike(options.start, random);
  const { comparisons, sample, followedUp } = await collectHistories(untrained, teachers, {
    until,
    random,
    onTeacher(count) {
      signal?.throwIfAborted();
      if (count % 250 === 0) onProgress?.({ stage: "reading", teachers: count });
    },
  });
  if (followedUp < MIN_TEACHERS) return tooLittle(followedUp);

  onProgress?.({ stage: "severities" });
  const severities = await fitSeverities(untrained, comparisons, signal);
  let tracer = withSeverities(untrained, severities);
  for (const sitting of sample.flat().flatMap(({ sittings }) => sittings)) {
    for (const row of sitting.rows) row.value += severityOf(tracer, sitting);
  }

  const shuffled = random.shuffle(sample);
  const heldOut = Math.min(VALIDATION.maxTeachers, Math.ceil(VALIDATION.share * sample.length));
  const [validation, training] = [shuffled.slice(0, heldOut).flat(), shuffled.slice(heldOut).flat()];
  const curve: TracerCurvePoint[] = [];
  const during = (stage: TracerCurvePoint["stage"]): Omit<Descent, "tuning" | "objective" | "patience"> => ({
    training,
    validation,
    steps: options.steps ?? stepsFor(training),
    checks: 8,
    random,
    device,
    signal,
    onPoint(point) {
      curve.push({ ...point, stage });
      onProgress?.({ ...point, stage });
    },
  });

  const learnsRaterSd = Object.keys(severities.severities).length < MIN_LINKED_RATERS;
  const tuning = filterTuning(tracer, training, learnsRaterSd);
  tracer = await descend(tracer, { ...during("filter"), tuning, objective: nextRatings(tracer), patience: 8 });

  const hasLogs = training.some(({ sittings }) => sittings[0]?.use);
  tracer = { ...tracer, graph: { ...tracer.graph, maxUseCorrection: hasLogs ? MAX_USE_CORRECTION : 0 } };
  tracer = await descend(tracer, {
    ...during("graph"),
    tuning: layerTuning(tracer, 0.02),
    objective: laterObservations(tracer),
    patience: 3,
    minGain: MIN_GRAPH_GAIN,
  });
  return { outcome: "trained", tracer, curve, teachers: followedUp };
}

/** Starting again from the defaults keeps one history from being counted once more at each training. */
function untrainedLike({ keywords, dimensions, edges, use, mentions }: Tracer, random: Random): Tracer {
  const { graph, ...defaults } = defaultTracer();
  const lessonSd = [...new Set(keywords.map(({ dimension }) => dimension))].map(() => LESSON_SD);
  return {
    ...defaults,
    keywords: keywords.map(({ id, dimension, importance }) => ({ id, dimension, importance })),
    dimensions,
    edges,
    use,
    ...(mentions && { mentions }),
    lessons: { sharedSd: lessonSd, ownSd: lessonSd },
    graph: { ...graph, maxUseCorrection: 0, layers: initialLayers(random, { embedding: graph.embeddingSize }) },
  };
}

function withSeverities(tracer: Tracer, { raterSd, ...known }: Severities): Tracer {
  const sources = structuredClone(tracer.sources);
  for (const source of OBSERVED_SOURCES) sources[source as keyof typeof sources].raterSd = raterSd;
  return { ...tracer, ...known, sources };
}

/** About four passes over the ratings, but enough steps to travel and few enough to end in time. */
function stepsFor(pieces: Piece[]): number {
  const ratings = pieces.reduce((count, piece) => count + piece.ratings, 0);
  return Math.round(Math.max(120, Math.min(240, ratings / 500)));
}

function tooLittle(teachers: number): TracerTraining {
  const more = MIN_TEACHERS - teachers;
  return {
    outcome: "too-little-history",
    teachers,
    teachersNeeded: MIN_TEACHERS,
    reason: {
      en: `Training needs ${MIN_TEACHERS} teachers who were observed, assessed or interviewed on a day after their first rating. So far there are ${teachers}, so it needs ${more} more.`,
      zh: `训练需要 ${MIN_TEACHERS} 名在首次评分之后又接受过听课、考核或访谈的教师。目前有 ${teachers} 名，还差 ${more} 名。`,
    },
  };
}
