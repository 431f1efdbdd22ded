import { randomUUID } from "node:crypto";
import { observed } from "@teachline/services/testing/open-college";

export async function prepare({ college }) {
  return { observationId: (await college.observe("007", "2026-11-01", 3)).id };
}

export const procedures = {
  "observation.teachers": { allowed: ["observer"], input: () => ({}) },
  "observation.record": {
    allowed: ["observer"],
    input: ({ teacherId }) => ({ id: randomUUID(), teacherId, day: "2026-11-20", answers: observed(3) }),
  },
  "observation.mine": { allowed: ["observer"], input: () => ({}) },
  "observation.withdraw": { allowed: ["observer"], input: ({ observationId }) => ({ id: observationId }) },
};
