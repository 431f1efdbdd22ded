import type { Device } from "@teachline/domain/inference-protocol";

/** How many ratings a teacher brings, and in how many sittings. */
export type Load = { ratings: number; ratedSittings: number };

/** Enough to spread the cost of calling each operator, while the covariances still fit the processor's cache. */
const BATCH_TEACHERS = 32;

// Measured on a CPU, in the time that one rating of one teacher takes. A run costs this much, and two teachers' work.
const SITTING_COST = 12;
const RUN_COST = 100;

const costOf = ({ ratings, ratedSittings }: Load): number => ratings + SITTING_COST * ratedSittings;

/**
 * Everyone in a batch is padded to its longest, so teachers with like loads go together. On a CPU, a batch also ends
 * where its padding would cost more than another run.
 */
export function toBatches<Teacher extends Load>(teachers: Teacher[], device: Device): Teacher[][] {
  const batches: Teacher[][] = [];
  let [batch, total]: [Teacher[], number] = [[], 0];
  for (const teacher of teachers.toSorted((a, b) => costOf(a) - costOf(b))) {
    const last = batch.at(-1);
    const padding = batch.length * costOf(teacher) - total;
    if (!last || batch.length === BATCH_TEACHERS || (device === "cpu" && padding > RUN_COST + 2 * costOf(last))) {
      [batch, total] = [[], 0];
      batches.push(batch);
    }
    batch.push(teacher);
    total += costOf(teacher);
  }
  return batches;
}
