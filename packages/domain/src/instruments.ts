import type { Instrument } from "./instrument";
import { CAMPUS_LIFE } from "./instruments/campus-life";
import { COURSE_FEEDBACK } from "./instruments/course-feedback";
import { INTERVIEW_GUIDE } from "./instruments/interview-guide";
import { LESSON_OBSERVATION } from "./instruments/lesson-observation";
import { RESOURCE_REVIEW } from "./instruments/resource-review";
import { SELF_ASSESSMENT } from "./instruments/self-assessment";

export { CAMPUS_LIFE, COURSE_FEEDBACK, INTERVIEW_GUIDE, LESSON_OBSERVATION, RESOURCE_REVIEW, SELF_ASSESSMENT };

/** Stored at start-up beside the institution's own. To change one, raise its version. */
export const BUILT_IN_INSTRUMENTS: Instrument[] = [
  SELF_ASSESSMENT,
  LESSON_OBSERVATION,
  RESOURCE_REVIEW,
  INTERVIEW_GUIDE,
  COURSE_FEEDBACK,
  CAMPUS_LIFE,
];
