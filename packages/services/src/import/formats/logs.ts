import { LAYOUTS } from "@teachline/formats/layouts";
import { readLogs } from "@teachline/formats/read-logs";
import type { ImportFormat } from "../format";
import { importLogs } from "../import-logs";
import { storing } from "../importer";
import { recogniseLayout } from "./own-layout";

export const logsFormat: ImportFormat = {
  id: "logs",
  name: { en: "Log of actions", zh: "操作日志" },
  kinds: ["logs"],
  showsRows: true,
  recognise: (file) => recogniseLayout(file, LAYOUTS.logs),
  read: async (session) => storing(await readLogs(session, session.options), importLogs),
};
