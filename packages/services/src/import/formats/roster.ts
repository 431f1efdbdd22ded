import { LAYOUTS } from "@teachline/formats/layouts";
import { readRoster } from "@teachline/formats/read-roster";
import type { ImportFormat } from "../format";
import { importRoster } from "../import-roster";
import { storing } from "../importer";
import { recogniseLayout } from "./own-layout";

export const rosterFormat: ImportFormat = {
  id: "roster",
  name: { en: "Roster", zh: "教师名册" },
  kinds: ["roster"],
  showsRows: true,
  recognise: (file) => recogniseLayout(file, LAYOUTS.roster),
  read: async (session) => storing(await readRoster(session, session.options), importRoster),
};
