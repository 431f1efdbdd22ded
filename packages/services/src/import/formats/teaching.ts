import { LAYOUTS } from "@teachline/formats/layouts";
import { readTeaching } from "@teachline/formats/read-teaching";
import type { ImportFormat } from "../format";
import { importTeaching } from "../import-teaching";
import { storing } from "../importer";
import { recogniseLayout } from "./own-layout";

export const teachingFormat: ImportFormat = {
  id: "teaching",
  name: { en: "Teaching table", zh: "任课表" },
  kinds: ["teaching"],
  showsRows: true,
  recognise: (file) => recogniseLayout(file, LAYOUTS.teaching),
  read: async (session) => storing(await readTeaching(session, session.options), importTeaching),
};
