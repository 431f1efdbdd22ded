import { randomUUID } from "node:crypto";
import { MIN_LESSONS } from "@teachline/services/observation/agreement/measure-agreement";
import { assignObservations } from "@teachline/services/observation/assignment/assign-observations";
import { observed, SCORES_HEADER } from "@teachline/services/testing/open-college";
import { aboutUnit, SEES_TEACHER, SEES_UNIT } from "./roles";

const DAY = "2026-11-20";

export async function prepare({ college, visitors, unitId }) {
  await college.teach("007", "Welding", "W1");
  const observerId = await college.id("O1");
  const instrument = { id: "lesson-observation", version: 1 };
  const plan = {
    unitId,
    term: DAY,
    instrument,
    dueOn: DAY,
    observerIds: [observerId],
    quota: 9,
    cap: 9,
    doubleShare: 0,
  };
  await assignObservations(college.context, await college.as("A1"), plan);
  const { id: observationId } = await college.observe("007", "2026-11-01", 3, {
    timedNotes: [{ minute: 5, text: "A poll" }],
  });
  await visitors.teacher.mutation("observation.reply", { id: observationId, text: "It was a hard day" });
  // The first is withdrawn before the lists are asked for.
  await college.observe("007", "2026-11-02", 3);
  for (const day of ["2026-11-01", "2026-11-02"]) {
    await visitors.teacher.mutation("dispute.raise", { day, source: "observation", rater: "o1", reason: "Unfair" });
  }
  const doubleScored = Array.from({ length: MIN_LESSONS }, (_, lesson) =>
    ["O1", "R1"].map(
      (rater, place) => `007,2026-09-${10 + lesson},observation,tool-use,${(lesson + place) % 5},0,4,${rater}\n`,
    ),
  );
  await college.import("scores", SCORES_HEADER + doubleScored.flat().join(""));
  return { plan, observerId, observationId };
}

async function openAssignment({ college }) {
  return (await college.rows("select id from observation_assignments where cancelled_at is null"))[0];
}

const aboutTerm = ({ unitId }) => ({ unitId, term: DAY });
const aboutSheet = ({ observationId }) => ({ id: observationId });

export const procedures = {
  "observation.teachers": { allowed: ["observer"], input: () => ({}) },
  "observation.record": {
    allowed: ["observer"],
    input: ({ teacherId }) => ({ id: randomUUID(), teacherId, day: DAY, answers: observed(3) }),
  },
  "observation.read": { allowed: [...SEES_TEACHER, "observer"], input: aboutSheet },
  "observation.reply": { allowed: ["teacher"], input: (known) => ({ ...aboutSheet(known), text: "Thank you" }) },
  "observation.withdraw": { allowed: ["observer"], input: aboutSheet },
  "observation.mine": { allowed: ["observer"], input: () => ({}) },
  "observation.received": { allowed: ["teacher", "colleague"], input: () => ({}) },
  "observation.ofUnit": { allowed: SEES_UNIT, input: aboutTerm },
  "observation.toScore": { allowed: ["observer"] },
  "observation.observers": { allowed: SEES_UNIT, input: aboutTerm },
  "observation.preview": { allowed: SEES_UNIT, input: ({ plan }) => plan },
  "observation.assign": { allowed: SEES_UNIT, input: ({ plan }) => plan },
  "observation.assignments": { allowed: SEES_UNIT, input: aboutTerm },
  "observation.progress": { allowed: SEES_UNIT, input: aboutTerm },
  "observation.teachersProgress": { allowed: SEES_UNIT, input: aboutTerm },
  "observation.observersProgress": { allowed: SEES_UNIT, input: aboutTerm },
  "observation.reassign": {
    allowed: SEES_UNIT,
    input: async (known) => ({ ...(await openAssignment(known)), observerId: known.observerId, dueOn: "2026-12-01" }),
  },
  "observation.cancel": { allowed: SEES_UNIT, input: openAssignment },
  "observation.remind": { allowed: SEES_UNIT, input: aboutTerm },
  "observation.agreement": { allowed: SEES_UNIT, input: aboutUnit },
  "observation.ownAgreement": { allowed: ["observer"] },
};
