import type { FeedbackTally, Moments } from "@teachline/domain/feedback-tally";
import { sumBy } from "@teachline/domain/sum-by";
import { addPairSums } from "@teachline/stats/alpha";

/** The tally of all the students of one or more tallies of a form. */
export function addTallies(tallies: FeedbackTally[]): FeedbackTally {
  const each = <Kind extends keyof FeedbackTally>(kind: Kind): FeedbackTally[Kind][] => tallies.map((one) => one[kind]);
  return {
    ratings: addById(each("ratings"), (parts) => ({
      grades: sumLists(parts.map(({ grades }) => grades)),
      sum: sumBy(parts, ({ sum }) => sum),
      notApplicable: sumBy(parts, ({ notApplicable }) => notApplicable),
    })),
    choices: addById(each("choices"), (parts) => ({
      answered: sumBy(parts, ({ answered }) => answered),
      chosen: sumLists(parts.map(({ chosen }) => chosen)),
    })),
    numbers: addById(each("numbers"), sumLists<Moments>),
    groups: addById(each("groups"), (parts) => addById(parts, sumLists)),
    overall: sumLists(each("overall")),
    sections: addById(each("sections"), sumLists<Moments>),
    pairs: addPairSums(each("pairs")),
    uniform: sumLists(each("uniform")),
  };
}

/** What a tally holds about an item, section or option, whose id may be a word such as "constructor". */
export function partOf<Part>(byId: Record<string, Part>, id: string): Part | undefined {
  return Object.hasOwn(byId, id) ? byId[id] : undefined;
}

function addById<Part>(records: Record<string, Part>[], add: (parts: Part[]) => Part): Record<string, Part> {
  const parts = new Map<string, Part[]>();
  for (const record of records) {
    for (const id in record) {
      if (!parts.has(id)) parts.set(id, []);
      parts.get(id)?.push(record[id] as Part);
    }
  }
  return Object.fromEntries([...parts].map(([id, some]) => [id, add(some)]));
}

/** Adds lists of one length, place by place. */
export function sumLists<List extends number[]>(lists: List[]): List {
  const sums = lists[0]?.map(() => 0) ?? [];
  for (const list of lists) {
    for (let place = 0; place < sums.length; place++) (sums[place] as number) += list[place] as number;
  }
  return sums as List;
}
