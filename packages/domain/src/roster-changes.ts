/** `unit` is where they will be or, for someone who goes, where they were. `from` is set for a move. */
export type RosterPerson = { staffId: string; name: string; unit: string; from?: string };

export const ROSTER_LISTS = ["leaves", "joins", "moves", "returns", "spared", "missing", "stayAway"] as const;

/**
 * What a roster does to whom: each list's count, and its first people.
 * `spared` would leave, but are the importer or the last administrators. `missing` are not in the file, and stay.
 * `stayAway` have left, are in the file, and do not come back.
 */
export type RosterChanges = Record<(typeof ROSTER_LISTS)[number], { count: number; people: RosterPerson[] }>;
