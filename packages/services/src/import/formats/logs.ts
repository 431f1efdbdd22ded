import { LAYOUTS } from "@teachline/formats/layouts";
import { LOG_LIMITS } from "@teachline/formats/logs/log-entry";
import { openOwnLog } from "@teachline/formats/logs/open-own-log";
import type { ImportFormat } from "../format";
import { importLogs } from "../import-logs";
import { recogniseLayout } from "./own-layout";

export const logsFormat: ImportFormat = {
  id: "logs",
  name: { en: "Log of actions", zh: "操作日志" },
  kinds: ["logs"],
  limits: LOG_LIMITS,
  showsRows: true,
  recognise: (file) => recogniseLayout(file, LAYOUTS.logs),
  read: async (session) => importLogs(await openOwnLog(session, session.options)),
};
