import { ADMINISTRATOR, SEES_TEACHER, SEES_UNIT } from "./roles";

const term = "2026-03-01";

export const procedures = {
  "report.terms": { allowed: ["teacher", "colleague", "head", "otherHead", "administrator"] },
  "report.checkClosing": { allowed: ADMINISTRATOR, input: () => ({ term }) },
  // From here on, the reports are frozen ones.
  "report.closeTerm": { allowed: ADMINISTRATOR, input: () => ({ term }) },
  "report.teachers": { allowed: SEES_UNIT, input: ({ unitId }) => ({ unitId, term }) },
  "report.teacher": { allowed: SEES_TEACHER, input: ({ teacherId }) => ({ teacherId, term }) },
  "report.cohort": { allowed: SEES_UNIT, input: ({ unitId }) => ({ unitId, term }) },
};
