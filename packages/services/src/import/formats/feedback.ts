import { LAYOUTS } from "@teachline/formats/layouts";
import { readFeedback } from "@teachline/formats/read-feedback";
import type { ImportFormat } from "../format";
import { importFeedback } from "../import-feedback";
import { storing } from "../importer";
import { recogniseLayout } from "./own-layout";

export const feedbackFormat: ImportFormat = {
  id: "feedback",
  name: { en: "Student feedback, one rating in each row", zh: "学生评教（每行一个评分）" },
  kinds: ["feedback"],
  recognise: (file) => recogniseLayout(file, LAYOUTS.feedback),
  read: async (session) => storing(await readFeedback(session, session.options), importFeedback),
};
