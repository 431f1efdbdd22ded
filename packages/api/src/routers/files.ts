import { requireRole } from "@teachline/services/access/actor";
import { download } from "@teachline/services/export/download";
import { exportEvidence } from "@teachline/services/export/export-evidence";
import { exportKeywords } from "@teachline/services/export/export-keywords";
import { exportScores, exportScoresInput } from "@teachline/services/export/export-scores";
import { exportScope } from "@teachline/services/export/exported-teachers";
import { importTemplates, listImports } from "@teachline/services/import/list-imports";
import { mappingAsJson } from "@teachline/services/import/mapping-input";
import { progressInput, readProgress } from "@teachline/services/import/progress";
import { uploadFile, uploadFileInput } from "@teachline/services/import/upload-file";
import { z } from "zod";
import { router, signedIn } from "../trpc";

/** A form with `file` and the fields of `uploadFileInput`, the flags as "true" and the mapping as JSON. */
const upload = z
  .instanceof(FormData)
  .transform((form): unknown => Object.fromEntries(form))
  .pipe(
    uploadFileInput.extend({
      file: z.file(),
      dryRun: z.stringbool().optional(),
      skipBadRows: z.stringbool().optional(),
      mapping: mappingAsJson.optional(),
    }),
  );

export const importRouter = router({
  upload: signedIn
    // Before the input, so that nobody else can make the server hold a large file.
    .use(({ ctx, next }) => {
      requireRole(ctx.actor, "administrator");
      return next();
    })
    .input(upload)
    .mutation(async ({ ctx, input: { file, ...options } }) => {
      const fileName = file.name.replaceAll("\0", "").slice(0, 300);
      const bytes = new Uint8Array(await (file as File).arrayBuffer());
      return uploadFile(ctx.services, ctx.actor, { ...options, fileName }, bytes);
    }),
  progress: signedIn.input(progressInput).query(({ ctx, input }) => readProgress(ctx.services, ctx.actor, input)),
  history: signedIn.query(({ ctx }) => listImports(ctx.services, ctx.actor)),
  templates: signedIn.query(({ ctx }) => importTemplates(ctx.actor)),
});

// Mutations, because each export of people's data leaves an audit entry.
export const exportRouter = router({
  scores: signedIn
    .input(exportScoresInput)
    .mutation(async ({ ctx, input }) => download(await exportScores(ctx.services, ctx.actor, input))),
  evidence: signedIn
    .input(exportScope)
    .mutation(async ({ ctx, input }) => download(await exportEvidence(ctx.services, ctx.actor, input))),
  keywords: signedIn.mutation(() => download(exportKeywords())),
});
