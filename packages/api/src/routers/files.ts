import { requireRole } from "@teachline/services/access/actor";
import { download } from "@teachline/services/export/download";
import { exportEvidence } from "@teachline/services/export/export-evidence";
import { exportKeywords } from "@teachline/services/export/export-keywords";
import { exportScores, exportScoresInput } from "@teachline/services/export/export-scores";
import { exportScope } from "@teachline/services/export/exported-teachers";
import { importFile, importFileInput } from "@teachline/services/import/import-file";
import { importTemplates, listImports } from "@teachline/services/import/list-imports";
import { z } from "zod";
import { router, signedIn } from "../trpc";

const MAX_PROBLEMS_SENT = 1000;

/** A form with `file`, `kind` and, optionally, `dryRun` and `skipBadRows` ("true"), `dateOrder` and `encoding`. */
const upload = z
  .instanceof(FormData)
  .transform((form): unknown => Object.fromEntries(form))
  .pipe(
    importFileInput
      .omit({ fileName: true })
      .extend({ file: z.file(), dryRun: z.stringbool().optional(), skipBadRows: z.stringbool().optional() }),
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
      const report = await importFile(
        ctx.services,
        ctx.actor,
        { ...options, fileName },
        new Uint8Array(await (file as File).arrayBuffer()),
      );
      return { ...report, problems: report.problems.slice(0, MAX_PROBLEMS_SENT) };
    }),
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
