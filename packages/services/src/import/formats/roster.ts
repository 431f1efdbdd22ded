import { LAYOUTS } from "@teachline/formats/layouts";
import { readRoster } from "@teachline/formats/read-roster";
import type { ImportFormat } from "../format";
import { importRoster } from "../import-roster";
import { storing } from "../importer";
import { askRosterChoices } from "../roster/ask-choices";
import { recogniseLayout } from "./own-layout";

export const rosterFormat: ImportFormat = {
  id: "roster",
  name: { en: "Roster", zh: "教师名册" },
  kinds: ["roster"],
  showsRows: true,
  recognise: (file) => recogniseLayout(file, LAYOUTS.roster),
  async read(session) {
    const parsed = await readRoster(session, session.options);
    const choices = await askRosterChoices(session, parsed);
    return storing(parsed, (scope, rows) => importRoster(scope, rows, choices));
  },
};
