import { type History, historyLength } from "../forecaster/history";
import { embeddingRows, filterSize } from "../tracer/filter-layout";
import { targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import type { Carried } from "../tracer/tracer-graph";
import { Reading } from "./reading";

/** All that scoring remembers of a teacher. Numbers are float32 throughout, so a checkpoint restores them exactly. */
export type TeacherState = {
  carried: Record<Carried, Float32Array>;
  /** [keywords] As of the last sitting. */
  use: Float32Array;
  history: History;
  /** After the last sitting. */
  reading: Reading;
  timeline: {
    /** The day number of the last sitting, and of the last with ratings. */
    day: number | null;
    ratedDay: number | null;
    /** Years of drift, and of growth, from the first rating to the last. */
    clock: number;
    growthClock: number;
    /** Those whose severity the filter holds, least recent first. */
    raters: { name: string; slot: number }[];
    /** By keyword index, as of the last rating. Absent until an interview gives one. */
    mentions?: Record<number, number>;
  };
};

const FORMAT = 1;

export function initialState(tracer: Tracer): TeacherState {
  const targets = targetsOf(tracer);
  const size = filterSize(tracer);
  return {
    carried: {
      shift: new Float32Array(2 * size),
      explained: new Float32Array(size * size),
      explainedVariance: new Float32Array(targets.all.length),
      embedding: new Float32Array(embeddingRows(tracer) * tracer.keywords.length),
    },
    use: new Float32Array(tracer.keywords.length),
    history: new Float32Array(historyLength(targets)).fill(Number.NaN),
    reading: Reading.blank(targets),
    timeline: { day: null, ratedDay: null, clock: 0, growthClock: 0, raters: [] },
  };
}

/** The format, the vectors and the covariance's lower triangle as float32; then the reading less its mentions; then the timeline as JSON. */
export function encodeState(tracer: Tracer, state: TeacherState): Uint8Array {
  const size = filterSize(tracer);
  const { explained } = state.carried;
  const numbers = new Float32Array(numberCount(size, state));
  numbers[0] = FORMAT;
  let at = 1;
  for (const vector of vectorsOf(state)) {
    numbers.set(vector, at);
    at += vector.length;
  }
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) numbers[at++] = explained[row * size + column] as number;
  }
  return Buffer.concat([
    new Uint8Array(numbers.buffer),
    state.reading.bytes.subarray(0, Reading.byteLength(targetsOf(tracer))),
    Buffer.from(JSON.stringify(state.timeline)),
  ]);
}

export function decodeState(tracer: Tracer, bytes: Uint8Array): TeacherState {
  const size = filterSize(tracer);
  const state = initialState(tracer);
  const { explained } = state.carried;
  const numbers = new Float32Array(numberCount(size, state));
  // Copied, because the bytes need not start at a multiple of four.
  new Uint8Array(numbers.buffer).set(bytes.subarray(0, numbers.byteLength));
  const timelineAt = numbers.byteLength + state.reading.bytes.length;
  if (numbers[0] !== FORMAT || bytes.length <= timelineAt)
    throw new Error("This checkpoint was not written by this model.");
  let at = 1;
  for (const vector of vectorsOf(state)) {
    vector.set(numbers.subarray(at, at + vector.length));
    at += vector.length;
  }
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const value = numbers[at++] as number;
      explained[row * size + column] = value;
      explained[column * size + row] = value;
    }
  }
  state.reading.bytes.set(bytes.subarray(numbers.byteLength, timelineAt));
  state.timeline = JSON.parse(new TextDecoder().decode(bytes.subarray(timelineAt)));
  if (state.timeline.mentions) state.reading.setMentions(mentionVector(state));
  return state;
}

/** [keywords] */
export function mentionVector({ use, timeline: { mentions } }: TeacherState): Float32Array {
  return use.map((_, keyword) => mentions?.[keyword] ?? 0);
}

function vectorsOf({ carried, use, history }: TeacherState): Float32Array[] {
  return [carried.shift, carried.explainedVariance, carried.embedding, use, history];
}

function numberCount(size: number, state: TeacherState): number {
  return vectorsOf(state).reduce((count, vector) => count + vector.length, 1 + (size * (size + 1)) / 2);
}
