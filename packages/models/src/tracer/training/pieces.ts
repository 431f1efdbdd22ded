import type { Random } from "@teachline/stats/random";
import { type Plan, planBatch } from "../../scoring/plan-batch";
import { type HeardSitting, hasRatings } from "../../scoring/sittings";
import { initialState, type TeacherState } from "../../scoring/teacher-state";
import type { Tracer } from "../tracer";

/**
 * A stretch of one history, learned from as if nothing had been heard before it. Its clocks run on from the start of
 * the history, so the model gives it its true marginal distribution. Carrying the state over instead would cut the
 * gradient in a way that the filter takes for drift.
 */
export type Piece = { timeline: TeacherState["timeline"]; sittings: HeardSitting[]; ratings: number };

/** A gradient keeps every step's covariance, so these two bound the memory. */
const PIECE_RATINGS = 200;
const BATCH_RATINGS = 2048;
const BATCH_PIECES = 64;

/** Days of logs are replaced by the use that they leave at each rating. */
export function cutIntoPieces(tracer: Tracer, sittings: HeardSitting[]): Piece[] {
  const state = initialState(tracer);
  const keywordCount = tracer.keywords.length;
  const hasLogs = sittings.some(({ source }) => source === "log");
  const pieces: Piece[] = [];
  for (let first = 0; first < sittings.length; ) {
    let [end, ratings] = [first, 0];
    for (; end < sittings.length && ratings < PIECE_RATINGS; end++) {
      const sitting = sittings[end] as HeardSitting;
      if (hasRatings(sitting)) ratings += sitting.rows.length;
    }
    const stretch = sittings.slice(first, end);
    const timeline = structuredClone(state.timeline);
    const uses = hasLogs || end < sittings.length ? planBatch(tracer, [{ state, sittings: stretch }]).uses[0] : null;
    const rated = stretch.flatMap((sitting, index) => {
      if (!hasRatings(sitting)) return [];
      return hasLogs ? { ...sitting, use: uses?.slice(index * keywordCount, (index + 1) * keywordCount) } : sitting;
    });
    if (ratings > 0) pieces.push({ timeline, sittings: rated, ratings });
    first = end;
  }
  return pieces;
}

/** Pieces of about one length go together, so that little is padding. The batches come in random order. */
export function toBatches(pieces: readonly Piece[], random: Random): Piece[][] {
  const byLength = pieces
    .map((piece) => ({ piece, length: piece.ratings * (1 + 0.1 * random.uniform()) }))
    .sort((a, b) => b.length - a.length);
  const batches: Piece[][] = [];
  for (const { piece } of byLength) {
    const batch = batches.at(-1);
    const fits = batch && batch.length < Math.min(BATCH_PIECES, BATCH_RATINGS / (batch[0] as Piece).ratings);
    if (fits) batch.push(piece);
    else batches.push([piece]);
  }
  return random.shuffle(batches);
}

export function planPieces(tracer: Tracer, pieces: readonly Piece[]): Plan {
  const blank = initialState(tracer);
  return planBatch(
    tracer,
    pieces.map(({ timeline, sittings }) => ({
      state: { ...blank, use: blank.use.slice(), timeline: structuredClone(timeline) },
      sittings,
    })),
  );
}
