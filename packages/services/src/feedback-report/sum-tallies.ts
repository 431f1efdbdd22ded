import type { FeedbackTally, Moments } from "@teachline/domain/feedback-tally";

type Keyed = "ratings" | "choices" | "numbers" | "groups" | "sections";

/** What each tally holds about one item or section. */
export function partsOf<Kind extends Keyed>(
  tallies: FeedbackTally[],
  kind: Kind,
  id: string,
): FeedbackTally[Kind][string][] {
  const parts: FeedbackTally[Kind][string][] = [];
  for (const tally of tallies) {
    if (Object.hasOwn(tally[kind], id)) parts.push(tally[kind][id] as FeedbackTally[Kind][string]);
  }
  return parts;
}

/** Of one section or, without an id, of the whole form. */
export function studentMeansOf(tallies: FeedbackTally[], sectionId?: string): Moments[] {
  return sectionId === undefined ? tallies.map(({ overall }) => overall) : partsOf(tallies, "sections", sectionId);
}

/** Adds lists of one length, place by place. */
export function sumLists(lists: number[][]): number[] {
  const sums = lists[0]?.map(() => 0) ?? [];
  for (const list of lists) {
    for (let place = 0; place < sums.length; place++) (sums[place] as number) += list[place] as number;
  }
  return sums;
}
