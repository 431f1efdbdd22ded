import { readFeedback } from "../read-feedback";
import { readLogs } from "../read-logs";
import { readRoster } from "../read-roster";
import { readScores } from "../read-scores";
import { readTeaching } from "../read-teaching";

export const READERS = {
  roster: readRoster,
  teaching: readTeaching,
  scores: readScores,
  logs: readLogs,
  feedback: readFeedback,
};
