import { raiseDispute } from "@teachline/services/dispute/raise-dispute";
import { addRatedTeachers } from "../roles/add-rated-teachers";
import { ADMINISTRATOR, aboutUnit, SEES_UNIT, SIGNED_IN } from "./roles";

const sitting = (day) => ({ day, source: "observation", rater: "o1", target: null, reason: "Not my lesson" });

export async function prepare({ college }) {
  const ids = [];
  for (const day of ["2026-11-01", "2026-11-02", "2026-11-03"]) {
    await college.observe("007", day, 3);
    ids.push((await raiseDispute(college.context, await college.as("007"), sitting(day))).id);
  }
  await college.observe("007", "2026-11-04", 3);
  await addRatedTeachers(college, 5, ["2026-03-10"]);
  return { disputeIds: ids };
}

export const procedures = {
  "dispute.list": { allowed: SIGNED_IN, input: () => ({ list: "own" }) },
  "dispute.raise": { allowed: ["teacher"], input: () => sitting("2026-11-04") },
  "dispute.withdraw": { allowed: ["teacher"], input: ({ disputeIds }) => ({ id: disputeIds[0] }) },
  "dispute.settle": {
    allowed: SEES_UNIT,
    input: ({ disputeIds }, role) => ({
      id: disputeIds[role === "head" ? 1 : 2],
      outcome: "upheld",
      decision: "Agreed",
    }),
  },
  "cohort.pooled": { allowed: SEES_UNIT, input: aboutUnit },
  "settings.switchFeature": { allowed: ADMINISTRATOR, input: () => ({ feature: "forecasts", on: false }) },
};
