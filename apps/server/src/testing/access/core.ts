import { randomUUID } from "node:crypto";
import { SCORES_HEADER } from "@teachline/services/testing/open-college";
import { proofUpload } from "../proof-upload";
import { upload } from "../visitor";
import { ADMINISTRATOR, aboutTeacher, aboutUnit, EVERYONE, SEES_TEACHER, SEES_UNIT, SIGNED_IN } from "./roles";

const details = { name: "Someone", email: null, roles: ["teacher"], headOf: [] };
const password = "a long enough password";

/** Evidence of each kind that a list of evidence links to. */
async function addEvidence({ teacher, observer, head }, { interviewId }) {
  await teacher.mutation("dispute.raise", { day: "2026-10-10", source: "observation", rater: "o1", reason: "Unfair" });
  await observer.mutation("interview.confirm", { id: interviewId, ratings: { screencasting: 3 } });
  const attempt = await teacher.mutation("quiz.start", { id: "data-privacy-quiz" });
  await teacher.mutation("quiz.finish", { ...attempt, answers: { q1: "o1" } });
  const { id } = await teacher.mutation("assessment.submit", proofUpload());
  await head.mutation("assessment.review", {
    id,
    reviewId: randomUUID(),
    rubric: null,
    answers: { "claimed:slide-design": 4 },
  });
}

export async function prepare({ college, visitors, unitId, planted }) {
  await addEvidence(visitors, planted);
  await college.rows(`update people set attributes = '{"campus": "North"}'`);
  return {
    emptyUnitId: (await visitors.administrator.mutation("unit.create", { parentId: unitId, name: "Empty" })).id,
  };
}

export const procedures = {
  "session.current": { allowed: EVERYONE },
  "session.signIn": { allowed: EVERYONE, refusal: "BAD_REQUEST", input: () => ({ identifier: "007", password }) },
  "setup.createAdministrator": {
    allowed: [],
    input: () => ({
      token: "guess",
      institution: "X",
      timeZone: "UTC",
      name: "X",
      staffId: "X",
      email: null,
      password,
    }),
  },
  "invitation.create": { allowed: ADMINISTRATOR, input: aboutUnit },
  "invitation.inspect": { allowed: [], input: () => ({ token: "guess" }) },
  "invitation.accept": { allowed: [], input: () => ({ token: "guess", password }) },
  "demo.enter": { allowed: [], input: () => ({ role: "administrator" }) },
  "demo.studentCode": { allowed: [] },
  "teacher.levels": { allowed: SEES_TEACHER, input: aboutTeacher },
  "teacher.trajectory": { allowed: SEES_TEACHER, input: aboutTeacher },
  "teacher.keywords": { allowed: SEES_TEACHER, input: aboutTeacher },
  "teacher.evidence": { allowed: SEES_TEACHER, input: aboutTeacher },
  "cohort.attributes": { allowed: SEES_UNIT, input: aboutUnit },
  "cohort.overview": { allowed: SEES_UNIT, input: aboutUnit },
  "cohort.teachers": { allowed: SEES_UNIT, input: aboutUnit },
  "cohort.activity": { allowed: SEES_UNIT, input: aboutUnit },
  "people.list": { allowed: ADMINISTRATOR, input: () => ({}) },
  "people.add": { allowed: ADMINISTRATOR, input: ({ unitId }) => ({ ...details, staffId: "N1", unitId }) },
  "people.update": { allowed: ADMINISTRATOR, input: ({ teacherId }) => ({ ...details, personId: teacherId }) },
  "people.move": {
    allowed: ADMINISTRATOR,
    input: ({ teacherId, unitId }) => ({ personId: teacherId, unitId, day: "2026-11-20" }),
  },
  "unit.list": { allowed: [...SEES_UNIT, "otherHead"] },
  "unit.create": { allowed: ADMINISTRATOR, input: ({ unitId }) => ({ parentId: unitId, name: "Casting" }) },
  "unit.rename": { allowed: ADMINISTRATOR, input: ({ unitId }) => ({ unitId, name: "Making" }) },
  "unit.remove": { allowed: ADMINISTRATOR, input: ({ emptyUnitId }) => ({ unitId: emptyUnitId }) },
  "settings.read": { allowed: ADMINISTRATOR },
  "settings.update": {
    allowed: ADMINISTRATOR,
    input: () => ({ institution: "X", timeZone: "UTC", termStartMonths: [2, 9], publicUrl: null }),
  },
  "scoring.status": { allowed: ADMINISTRATOR },
  "import.upload": {
    allowed: ADMINISTRATOR,
    input: () => {
      const rows = ["007", "Nobody"].map((staffId) => `${staffId},2026-03-05,observation,tool-use,4,1,5,R1\n`);
      return upload("scores", SCORES_HEADER + rows.join(""), { skipBadRows: true });
    },
  },
  "import.progress": { allowed: ADMINISTRATOR, input: () => ({ id: "00000000-0000-4000-8000-000000000000" }) },
  "import.history": { allowed: ADMINISTRATOR },
  "import.templates": { allowed: ADMINISTRATOR },
  "export.scores": { allowed: SEES_TEACHER, input: aboutTeacher },
  "export.evidence": { allowed: SEES_TEACHER, input: aboutTeacher },
  "export.keywords": { allowed: SIGNED_IN },
  // Last, as it ends their sessions.
  "session.signOut": { allowed: EVERYONE },
};
