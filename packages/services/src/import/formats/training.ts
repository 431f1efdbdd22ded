import { CATALOGUE_LAYOUT, TRAINING_LAYOUT } from "@teachline/formats/training/layouts";
import { readCatalogue } from "@teachline/formats/training/read-catalogue";
import { readTraining } from "@teachline/formats/training/read-training";
import { importCatalogue } from "../../training/import/import-catalogue";
import { importTraining } from "../../training/import/import-training";
import type { ImportFormat } from "../format";
import { storing } from "../importer";
import { recogniseLayout } from "./own-layout";

export const catalogueFormat: ImportFormat = {
  id: "catalogue",
  name: { en: "Training catalogue", zh: "培训目录" },
  kinds: ["catalogue"],
  showsRows: true,
  limits: { rows: 2000 },
  recognise: (file) => recogniseLayout(file, CATALOGUE_LAYOUT),
  read: async (session) => storing(await readCatalogue(session, session.options), importCatalogue),
};

export const trainingFormat: ImportFormat = {
  id: "training",
  name: { en: "Training records", zh: "培训记录" },
  kinds: ["training"],
  showsRows: true,
  limits: { rows: 100_000 },
  recognise: (file) => recogniseLayout(file, TRAINING_LAYOUT),
  read: async (session) => storing(await readTraining(session, session.options), importTraining),
};
