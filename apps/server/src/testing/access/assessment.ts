import { randomUUID } from "node:crypto";
import { proofUpload } from "../proof-upload";
import { SEES_TEACHER, SEES_UNIT, SIGNED_IN } from "./roles";

const TEACHERS = ["teacher", "colleague"];
const REVIEWERS = ["observer", ...SEES_UNIT];
const QUIZ = { id: "data-privacy-quiz" };

const submitted = ({ visitors }) => visitors.teacher.mutation("assessment.submit", proofUpload());
const review = ({ id }) => ({ id, reviewId: randomUUID(), rubric: null, answers: { "claimed:slide-design": 4 } });

export async function prepare(opened) {
  const { visitors, college } = opened;
  const observerId = await college.id("O1");
  async function passed() {
    const { id } = await submitted(opened);
    await visitors.head.mutation("assessment.pass", { id, observerId });
    return { id };
  }
  const reviewed = review(await submitted(opened));
  await visitors.head.mutation("assessment.review", reviewed);
  const [kept, unwanted] = [await submitted(opened), await submitted(opened)];
  const attempt = await visitors.teacher.mutation("quiz.start", QUIZ);
  return { passed, observerId, reviewed, kept, unwanted, attempt, spare: await passed() };
}

/** Deciding uses a submission up, so those who may each get their own. */
const toDecide = (known, role) => (REVIEWERS.includes(role) ? known.passed() : known.spare);

export const procedures = {
  "assessment.suggestions": { allowed: TEACHERS },
  "assessment.list": { allowed: SIGNED_IN, input: () => ({ list: "waiting" }) },
  "assessment.read": { allowed: SEES_TEACHER, input: ({ kept }) => kept },
  "assessment.withdraw": { allowed: ["teacher"], input: ({ unwanted }) => unwanted },
  "assessment.reviewers": { allowed: [...SEES_UNIT, "otherHead"] },
  "assessment.pass": { allowed: SEES_UNIT, input: ({ spare, observerId }) => ({ ...spare, observerId }) },
  "assessment.review": { allowed: REVIEWERS, input: async (known, role) => review(await toDecide(known, role)) },
  "assessment.return": {
    allowed: REVIEWERS,
    input: async (known, role) => ({ ...(await toDecide(known, role)), reason: "It does not open." }),
  },
  // Once the head has withdrawn it, the administrator's call finds nothing to do.
  "assessment.withdrawReview": { allowed: SEES_UNIT, input: ({ reviewed }) => reviewed },
  "assessment.submit": { allowed: TEACHERS, input: () => proofUpload() },
  "quiz.list": { allowed: TEACHERS },
  "quiz.start": { allowed: TEACHERS, input: () => QUIZ },
  "quiz.read": { allowed: ["teacher"], input: ({ attempt }) => attempt },
  "quiz.finish": { allowed: ["teacher"], input: ({ attempt }) => ({ ...attempt, answers: { q1: "o1" } }) },
};
