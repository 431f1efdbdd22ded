import { randomUUID } from "node:crypto";
import type { Reading, Stop } from "@teachline/domain/import-plan";
import { z } from "zod";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { type FileReport, ImportStopped, importFile, importFileInput } from "./import-file";
import { publishingProgress } from "./progress";

const MAX_PROBLEMS_SENT = 1000;

export const uploadFileInput = importFileInput.omit({ fileName: true }).extend({
  /** Chosen by the sender, who can then ask how far the import is. */
  progressId: z.uuid().optional(),
});

export type Uploaded = FileReport | { outcome: "stopped"; stop: Stop; reading: Reading };

/** An import from a page, which needs to show how a file was read even when the reading stopped. */
export async function uploadFile(
  context: Context,
  actor: Actor,
  { progressId = randomUUID(), ...input }: z.infer<typeof uploadFileInput> & { fileName: string },
  bytes: Uint8Array,
): Promise<Uploaded> {
  try {
    const report = await publishingProgress(context, progressId, (onProgress) =>
      importFile(context, actor, input, bytes, onProgress),
    );
    return { ...report, problems: report.problems.slice(0, MAX_PROBLEMS_SENT) };
  } catch (error) {
    // A sender that passes no mapping cannot change one, and gets a plain refusal.
    if (!(error instanceof ImportStopped) || !input.mapping) throw error;
    return { outcome: "stopped", stop: error.stop, reading: error.reading };
  }
}
