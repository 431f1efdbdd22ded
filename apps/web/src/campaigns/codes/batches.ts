import { sumBy } from "@teachline/domain/sum-by";

/** Under a hundred sheets, which a browser can still lay out for printing. */
const CODES_PER_BATCH = 1200;

export function codesIn(classes: { size: number }[]): number {
  return sumBy(classes, ({ size }) => size);
}

/** Whole classes, in order, in as few print jobs as will hold them. */
export function inBatches<Class extends { size: number }>(classes: Class[], limit = CODES_PER_BATCH): Class[][] {
  const batches: Class[][] = [];
  for (const one of classes) {
    const last = batches.at(-1);
    if (last && codesIn(last) + one.size <= limit) last.push(one);
    else batches.push([one]);
  }
  return batches;
}
