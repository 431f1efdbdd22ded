import { LAYOUTS } from "@teachline/formats/layouts";
import { readScores } from "@teachline/formats/read-scores";
import type { ImportFormat } from "../format";
import { importScores } from "../import-scores";
import { storing } from "../importer";
import { recogniseLayout } from "./own-layout";

export const scoresFormat: ImportFormat = {
  id: "scores",
  name: { en: "Scores, one in each row", zh: "评分（每行一个分数）" },
  kinds: ["scores"],
  showsRows: true,
  recognise: (file) => recogniseLayout(file, LAYOUTS.scores),
  read: async (session) => storing(await readScores(session, session.options), importScores),
};
