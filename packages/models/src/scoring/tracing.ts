import type { Device } from "@teachline/domain/inference-protocol";
import { compile } from "@teachline/tensor/session";
import { recordLevels, recordSitting } from "../forecaster/history";
import { parametersOf } from "../tracer/parameters";
import { targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import { tracerGraph } from "../tracer/tracer-graph";
import { carryOn, planBatch, type Walk } from "./plan-batch";
import { type HeardSitting, hasRatings, ratingCount } from "./sittings";
import type { TeacherState } from "./teacher-state";
import { type Load, toBatches } from "./to-batches";

export type Listener = {
  /** Only the state's `reading` and `history` are those of this sitting; the rest may be further on. */
  afterSitting(state: TeacherState, sitting: HeardSitting): void;
  afterBatch(): Promise<void>;
};

export type Tracing = {
  /** Moves each state on past its sittings. */
  advance(walks: readonly Walk[], listener?: Listener): Promise<void>;
  release(): Promise<void>;
};

/** A long history goes through in legs of about this many ratings or sittings, which bounds the memory. */
const LEG_LENGTH = 256;

/** The tracer, compiled for a device. */
export async function createTracing(tracer: Tracer, device: Device): Promise<Tracing> {
  const targets = targetsOf(tracer);
  const session = await compile(tracerGraph(tracer, parametersOf(tracer)), device);

  async function runBatch(walks: Walk[], listener?: Listener): Promise<void> {
    const { sizes, feeds, uses } = planBatch(tracer, walks);
    const result = sizes.steps > 0 ? await session.run(feeds, sizes) : null;
    if (result) carryOn(walks, result);
    for (const [teacher, { state, sittings }] of walks.entries()) {
      const { reading, history } = state;
      const use = uses[teacher] as Float32Array;
      let [useAt, estimateAt] = [0, teacher * targets.all.length];
      const keywordCount = targets.keywords.length;
      let mentionAt = teacher * keywordCount;
      for (const sitting of sittings) {
        recordSitting(targets, history, reading, sitting);
        reading.day = sitting.dayNumber;
        for (let keyword = 0; keyword < keywordCount; keyword++) {
          reading.setUse(keyword, use[useAt++] as number);
        }
        if (result && hasRatings(sitting)) {
          reading.ratedDay = sitting.dayNumber;
          for (const target of targets.all) {
            const at = estimateAt + target.index;
            reading.setEstimate(target, result.level[at] as number, Math.sqrt(result.variance[at] as number));
          }
          if (state.timeline.mentions) {
            reading.setMentions(feeds.mention.subarray(mentionAt, mentionAt + keywordCount) as Float32Array);
          }
          mentionAt += walks.length * keywordCount;
          estimateAt += walks.length * targets.all.length;
          for (const { target } of sitting.rows) for (const rated of target.evidenceFor) reading.setRated(rated);
          recordLevels(targets, history, reading);
        }
        listener?.afterSitting(state, sitting);
      }
    }
    await listener?.afterBatch();
  }

  return {
    async advance(walks, listener) {
      const legs = walks.map(toLegs);
      for (let round = 0; legs.some((ofWalk) => round < ofWalk.length); round++) {
        const due = legs.flatMap((ofWalk) => ofWalk[round] ?? []);
        for (const batch of toBatches(due, device)) await runBatch(batch, listener);
      }
    },
    release: () => session.release(),
  };
}

function toLegs({ state, sittings }: Walk): (Walk & Load)[] {
  const legs: (Walk & Load)[] = [];
  for (const sitting of sittings) {
    let leg = legs.at(-1);
    if (!leg || Math.max(leg.ratings, leg.sittings.length) >= LEG_LENGTH) {
      leg = { state, sittings: [], ratings: 0, ratedSittings: 0 };
      legs.push(leg);
    }
    leg.sittings.push(sitting);
    leg.ratings += ratingCount([sitting]);
    if (hasRatings(sitting)) leg.ratedSittings++;
  }
  return legs;
}
