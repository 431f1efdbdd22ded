import { readFeedback } from "../read-feedback";
import { readRoster } from "../read-roster";
import { readScores } from "../read-scores";
import { readTeaching } from "../read-teaching";
import { readTraining } from "../training/read-training";
import { readLogs } from "./read-logs";

export const READERS = {
  roster: readRoster,
  teaching: readTeaching,
  scores: readScores,
  logs: readLogs,
  feedback: readFeedback,
  training: readTraining,
};
