import { RATING_SOURCES, type RatingSource } from "@teachline/domain/evidence";
import type { Values } from "@teachline/tensor/tensor";
import { driftYears, growthYears } from "../tracer/drift";
import { errorCount, FIRST_LESSON_ERROR, FIRST_RATER_ERROR, RATER_SLOTS, SITTING_ERROR } from "../tracer/filter-layout";
import { mentionRemaining } from "../tracer/mentions";
import { raterDoubt } from "../tracer/raters";
import { weightedMean } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import type { Carried, TracerInput } from "../tracer/tracer-graph";
import { useAfterDay, useRemaining } from "../tracer/use";
import { type HeardSitting, hasRatings, ratingCount } from "./sittings";
import { mentionVector, type TeacherState } from "./teacher-state";

/** A teacher's state, and the sittings that come next. */
export type Walk = { state: TeacherState; sittings: HeardSitting[] };

export type Plan = {
  sizes: { steps: number; sittings: number; batch: number };
  feeds: Record<TracerInput, Float32Array | Int32Array>;
  /** For each walk, [its sittings, keywords]: use just after each sitting, those of logs included. */
  uses: Float32Array[];
};

/**
 * Lays a batch out as the tracer graph's inputs, and moves each state's use and timeline on past its sittings.
 * Logs leave the covariance alone, so they take no step in the graph: they change the use that later ratings see.
 */
export function planBatch(tracer: Tracer, walks: readonly Walk[]): Plan {
  const keywordCount = tracer.keywords.length;
  const errors = errorCount(tracer);
  const batch = walks.length;
  const steps = Math.max(...walks.map((walk) => ratingCount(walk.sittings)));
  const sittings = Math.max(...walks.map((walk) => walk.sittings.filter(hasRatings).length));
  const perRating = (width = 1): Float32Array => new Float32Array(steps * batch * width);
  const perSitting = (width = 1): Float32Array => new Float32Array(sittings * batch * width);
  const stacked = (name: Carried): Float32Array => stack(walks.map(({ state }) => state.carried[name]));
  const feeds: Plan["feeds"] = {
    shift: stacked("shift"),
    explained: stacked("explained"),
    explainedVariance: stacked("explainedVariance"),
    embedding: stacked("embedding"),
    target: new Int32Array(steps * batch),
    source: new Int32Array(steps * batch),
    value: perRating(),
    count: perRating(),
    clock: perRating(),
    growthClock: perRating(),
    targetUse: perRating(),
    difficulty: perRating(),
    raterSlot: perRating(RATER_SLOTS),
    forget: perRating(errors),
    sittingEnd: new Int32Array(sittings * batch),
    sittingActive: perSitting(),
    use: perSitting(keywordCount),
    mention: perSitting(keywordCount),
    touched: perSitting(keywordCount),
    said: perSitting(keywordCount),
  };

  const uses = walks.map(({ state, sittings }, teacher) => {
    const { timeline, use } = state;
    const snapshots = new Float32Array(sittings.length * keywordCount);
    let [step, sittingAt] = [teacher, teacher];
    for (const [index, sitting] of sittings.entries()) {
      updateUse(tracer, state, sitting);
      snapshots.set(use, index * keywordCount);
      if (!hasRatings(sitting)) continue;

      const silentDays = sitting.dayNumber - (timeline.ratedDay ?? sitting.dayNumber);
      timeline.clock += driftYears(tracer, silentDays);
      timeline.growthClock += growthYears(tracer, silentDays);
      timeline.ratedDay = sitting.dayNumber;
      updateMentions(tracer, state, sitting, silentDays);
      if (timeline.mentions) feeds.mention.set(mentionVector(state), sittingAt * keywordCount);
      const source = sitting.source as RatingSource;
      const seat = sitting.rater && tracer.sources[source].raterSd !== 0 ? seatRater(state, sitting.rater) : null;
      feeds.forget[step * errors + SITTING_ERROR] = 1;
      if (seat?.isNew) feeds.forget[step * errors + FIRST_RATER_ERROR + seat.slot] = 1;
      if (silentDays > 0) feeds.forget.fill(1, step * errors + FIRST_LESSON_ERROR, (step + 1) * errors);
      const doubt = raterDoubt(tracer, sitting);
      for (const { target, value, count, difficulty = 0 } of sitting.rows) {
        feeds.target[step] = target.index;
        feeds.source[step] = RATING_SOURCES.indexOf(source);
        feeds.value[step] = value;
        feeds.count[step] = count;
        feeds.clock[step] = timeline.clock;
        feeds.growthClock[step] = timeline.growthClock;
        feeds.targetUse[step] = weightedMean(target, use);
        if (seat) feeds.raterSlot[step * RATER_SLOTS + seat.slot] = doubt;
        feeds.difficulty[step] = difficulty;
        for (const keyword of target.members) {
          const at = sittingAt * keywordCount + keyword;
          // Keywords' rows and dimensions' rows may both reach a node. The first of them speaks for it.
          if (feeds.touched[at] === 0) feeds.said[at] = value / 50 - 1;
          feeds.touched[at] = 1;
        }
        step += batch;
      }
      feeds.sittingEnd[sittingAt] = step - batch;
      feeds.sittingActive[sittingAt] = 1;
      feeds.use.set(use, sittingAt * keywordCount);
      sittingAt += batch;
    }
    return snapshots;
  });
  return { sizes: { steps, sittings, batch }, feeds, uses };
}

/** Hands each state what the graph's run on `planBatch`'s feeds left for it. */
export function carryOn(walks: readonly Walk[], result: Record<Carried, Values>): void {
  for (const [teacher, { state }] of walks.entries()) {
    for (const [name, values] of Object.entries(state.carried)) {
      values.set(result[name as Carried].subarray(teacher * values.length, (teacher + 1) * values.length));
    }
  }
}

function updateUse(tracer: Tracer, { use, timeline }: TeacherState, sitting: HeardSitting): void {
  const remaining = useRemaining(tracer.use, sitting.dayNumber - (timeline.day ?? sitting.dayNumber));
  timeline.day = sitting.dayNumber;
  for (let keyword = 0; keyword < use.length; keyword++) (use[keyword] as number) *= remaining;
  if (sitting.use) use.set(sitting.use);
  if (sitting.source !== "log") return;
  for (const { target, value } of sitting.rows) {
    use[target.index] = useAfterDay(tracer.use, use[target.index] as number, value);
  }
}

/** A keyword keeps the greater of its faded mention and its new one, so that talk does not add up. */
function updateMentions(tracer: Tracer, { timeline }: TeacherState, sitting: HeardSitting, silentDays: number): void {
  if (timeline.mentions) {
    const remaining = mentionRemaining(tracer, silentDays);
    const faded = Object.entries(timeline.mentions).map(([keyword, mention]) => [keyword, mention * remaining]);
    timeline.mentions = Object.fromEntries(faded);
  }
  for (const { target, mention } of sitting.rows) {
    if (mention === 0) continue;
    timeline.mentions ??= {};
    timeline.mentions[target.index] = Math.max(timeline.mentions[target.index] ?? 0, mention);
  }
}

/** The rater's own slot, or else a free one, or else that of the rater least recently heard. */
function seatRater({ timeline: { raters } }: TeacherState, name: string): { slot: number; isNew: boolean } {
  const known = raters.findIndex((rater) => rater.name === name);
  const leaving = known >= 0 || raters.length === RATER_SLOTS ? raters.splice(Math.max(known, 0), 1)[0] : undefined;
  const slot = leaving?.slot ?? raters.length;
  raters.push({ name, slot });
  return { slot, isNew: known < 0 };
}

function stack(parts: Float32Array[]): Float32Array {
  const stacked = new Float32Array(parts.length * (parts[0]?.length ?? 0));
  for (const [index, part] of parts.entries()) stacked.set(part, index * part.length);
  return stacked;
}
