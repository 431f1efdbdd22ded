import { aboutTeacher, SEES_TEACHER } from "./roles";

export const procedures = {
  "teacher.why": { allowed: SEES_TEACHER, input: aboutTeacher },
  "teacher.outlook": { allowed: SEES_TEACHER, input: aboutTeacher },
};
