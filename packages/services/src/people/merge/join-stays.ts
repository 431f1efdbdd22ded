import type { Day } from "@teachline/domain/calendar";
import type { Membership } from "../list-people";

/** `since` is the day from which a first membership counts; null for all of the past. */
export type Career = { stays: Membership[]; since: Day | null };

const BEGINNING = "0000";
const END = "9999";

/** One history from two. On a day that both cover, the kept record says where the person was. */
export function joinStays(kept: Career, other: Career): Membership[] {
  const spans = [kept, other].flatMap(({ stays, since }) =>
    stays.map(({ unitId, fromDay, untilDay }) => ({
      unitId,
      from: fromDay ?? since ?? BEGINNING,
      until: untilDay ?? END,
    })),
  );
  const edges = [...new Set(spans.flatMap(({ from, until }) => [from, until]))].sort();
  const joined: typeof spans = [];
  for (const [place, from] of edges.entries()) {
    const span = spans.find((one) => one.from <= from && from < one.until);
    if (!span) continue;
    const [until, last] = [edges[place + 1] as Day, joined.at(-1)];
    if (last?.unitId === span.unitId && last.until === from) last.until = until;
    else joined.push({ unitId: span.unitId, from, until });
  }
  if (joined.length === 0) return kept.stays;
  return joined.map(({ unitId, from, until }, place) => ({
    unitId,
    fromDay: place === 0 ? null : from,
    untilDay: until === END ? null : until,
  }));
}
