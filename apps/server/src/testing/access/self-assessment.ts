import { randomUUID } from "node:crypto";
import { selfRated } from "@teachline/services/testing/open-college";

export async function prepare({ visitors }) {
  const { id } = await visitors.teacher.mutation("selfAssessment.submit", { id: randomUUID(), answers: selfRated(3) });
  return { selfAssessmentId: id };
}

export const procedures = {
  "selfAssessment.submit": {
    allowed: ["teacher", "colleague"],
    input: () => ({ id: randomUUID(), answers: selfRated(3) }),
  },
  "selfAssessment.requests": { allowed: ["teacher", "colleague"], input: () => ({}) },
  "selfAssessment.mine": { allowed: ["teacher", "colleague"] },
  "selfAssessment.share": {
    allowed: ["teacher"],
    input: ({ selfAssessmentId }) => ({ id: selfAssessmentId, shared: true }),
  },
};
