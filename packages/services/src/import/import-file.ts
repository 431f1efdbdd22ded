import { importKind } from "@teachline/db/schema/evidence";
import { readFeedback } from "@teachline/formats/read-feedback";
import { readLogs } from "@teachline/formats/read-logs";
import { DATE_ORDERS } from "@teachline/formats/read-options";
import { readRoster } from "@teachline/formats/read-roster";
import { readScores } from "@teachline/formats/read-scores";
import { readTeaching } from "@teachline/formats/read-teaching";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { freeText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { importFeedback } from "./import-feedback";
import { importLogs } from "./import-logs";
import { importRoster } from "./import-roster";
import { importScores } from "./import-scores";
import { importTeaching } from "./import-teaching";
import { type ImportReport, runImport } from "./run-import";

export const importFileInput = z.object({
  kind: z.enum(importKind.enumValues),
  fileName: freeText(300),
  dryRun: z.boolean().optional(),
  skipBadRows: z.boolean().optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  encoding: freeText(40).optional(),
});

export async function importFile(
  context: Context,
  actor: Actor,
  input: z.infer<typeof importFileInput>,
  bytes: Uint8Array,
): Promise<ImportReport> {
  requireRole(actor, "administrator");
  const { timeZone, today, termStartMonths } = await readSettings(context);
  const options = { timeZone, today, termStartMonths, dateOrder: input.dateOrder, encoding: input.encoding };
  switch (input.kind) {
    case "roster":
      return runImport(context, actor, input, await readRoster(bytes, options), importRoster);
    case "teaching":
      return runImport(context, actor, input, await readTeaching(bytes, options), importTeaching);
    case "feedback":
      return runImport(context, actor, input, await readFeedback(bytes, options), importFeedback);
    case "scores":
      return runImport(context, actor, input, await readScores(bytes, options), importScores);
    case "logs":
      return runImport(context, actor, input, await readLogs(bytes, options), importLogs);
  }
}
