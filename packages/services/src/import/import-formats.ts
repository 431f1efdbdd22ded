import type { ImportFormat } from "./format";
import { chaoxingFormat, rainClassroomFormat } from "./formats/course-workbooks";
import { feedbackFormat } from "./formats/feedback";
import { interviewNotesFormat, interviewTableFormat } from "./formats/interviews";
import { logsFormat } from "./formats/logs";
import { moodleLogFormat } from "./formats/moodle-log";
import { onerosterFormat } from "./formats/oneroster";
import { otherLogFormat } from "./formats/other-log";
import { rosterFormat } from "./formats/roster";
import { scoresFormat } from "./formats/scores";
import { SURVEY_FORMATS } from "./formats/surveys";
import { teachingFormat } from "./formats/teaching";
import { catalogueFormat, trainingFormat } from "./formats/training";

export const IMPORT_FORMATS: ImportFormat[] = [
  // Of two formats that are equally sure of a file, the earlier reads it.
  rosterFormat,
  onerosterFormat,
  teachingFormat,
  scoresFormat,
  logsFormat,
  moodleLogFormat,
  otherLogFormat,
  chaoxingFormat,
  rainClassroomFormat,
  feedbackFormat,
  ...SURVEY_FORMATS,
  interviewTableFormat,
  interviewNotesFormat,
  catalogueFormat,
  trainingFormat,
];
