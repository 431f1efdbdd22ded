export const PASSWORD = "placeholder pass phrase";

export const ADMINISTRATOR = { staffId: "admin", name: "Placeholder Administrator" };

/** People of fixtures/roster.csv. Each journey changes a teacher of its own, so that journeys can run in any order. */
export const PEOPLE = {
  live: { staffId: "001", name: "Placeholder Teacher A" },
  reconnecting: { staffId: "002", name: "Placeholder Teacher B" },
  waiting: { staffId: "003", name: "Placeholder Teacher C" },
  selfAssessing: { staffId: "004", name: "占位教师丁" },
  correcting: { staffId: "005", name: "Placeholder Teacher E" },
  observed: { staffId: "006", name: "Placeholder Teacher F" },
  observedOffline: { staffId: "007", name: "Placeholder Teacher G" },
  followed: { staffId: "008", name: "Placeholder Teacher H" },
  observer: { staffId: "101", name: "Placeholder Observer" },
  head: { staffId: "102", name: "Placeholder Head" },
};

export type Person = { staffId: string; name: string };
