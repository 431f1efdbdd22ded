import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { fingerprint } from "../evidence/fingerprint";
import { SCORES_HEADER } from "./open-college";

/** Files of the product's own layouts, about one teacher. */
export const scoresOf = (staffId, days, rater = "O1") =>
  SCORES_HEADER +
  days.map((day) => `${staffId},2026-03-${day},observation,tool-use,${day % 5},0,4,${rater}\n`).join("");

export const logsOf = (staffId, times) =>
  `staff_id,time,action\n${times.map((time) => `${staffId},2026-03-${time},quiz_created\n`).join("")}`;

export const feedbackOf = (staffId, course = "Welding") =>
  `staff_id,date,course,response,keyword,score,min,max\n${[5, 4, 4, 3, 1].map((score, seat) => `${staffId},2026-06-10,${course},${seat},tool-use,${score},1,5\n`).join("")}`;

export const teachingOf = (staffId, sizes) =>
  `term,course,class,staff_id,class_size\n${Object.entries(sizes)
    .map(([name, size]) => `2026-09-01,Welding,${name},${staffId},${size}\n`)
    .join("")}`;

export const importedForm = (day, more = {}) => ({
  fingerprint: fingerprint(["form", day]),
  source: "observation",
  instrument: LESSON_OBSERVATION,
  day,
  answers: {},
  rater: "visitor",
  authorId: null,
  ratings: [{ target: "tool-use", score: 3, min: 0, max: 4 }],
  ...more,
});

export const standingEvidence = (college) =>
  college.rows(`select staff_id, day, source, target, value, rater from evidence join people on people.id = teacher_id
    where voided_at is null order by 1, 2, 3, 4, 5, 6`);
