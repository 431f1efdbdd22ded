import { ROSTER_LISTS, type RosterChanges } from "@teachline/domain/roster-changes";

const MAX_NAMED = 20;

const HEADINGS: Record<keyof RosterChanges, string> = {
  leaves: "Leave, and lose access",
  joins: "Join",
  moves: "Move",
  returns: "Return",
  spared: "Stay, as the last administrators",
  missing: "Not in the file, and stay unless you pass --set roster=whole",
  stayAway: "Have left, and stay away unless you pass --set leavers=back",
};

/** A line for each of a roster's lists that has anyone on it. */
export function namePeople(roster: RosterChanges | undefined): string[] {
  return ROSTER_LISTS.flatMap((list) => {
    if (!roster?.[list].count) return [];
    const { count, people } = roster[list];
    const names = people.slice(0, MAX_NAMED).map(({ name, staffId }) => `${name} (${staffId})`);
    return `${HEADINGS[list]} (${count}): ${names.join(", ")}${count > names.length ? ", …" : "."}`;
  });
}
