import { addDocument, addDocumentInput, requireStaff } from "@teachline/services/document/add-document";
import {
  cancelAnalysis,
  cancelAnalysisInput,
  startAnalysis,
  startAnalysisInput,
} from "@teachline/services/document/analysis/control-analysis";
import { analysisInput } from "@teachline/services/document/analysis/find-analyses";
import { readAnalysis } from "@teachline/services/document/analysis/read-analysis";
import {
  deleteDocument,
  renameDocument,
  renameDocumentInput,
  shareDocument,
  shareDocumentInput,
} from "@teachline/services/document/edit-document";
import { compareTerms, compareTermsInput } from "@teachline/services/document/entities/compare-terms";
import { correctPassage, correctPassageInput } from "@teachline/services/document/entities/correct-passage";
import { listPassages, listPassagesInput } from "@teachline/services/document/entities/list-passages";
import { listTerms, listTermsInput } from "@teachline/services/document/entities/list-terms";
import { readPart, readPartInput } from "@teachline/services/document/entities/read-part";
import { readProfile } from "@teachline/services/document/entities/read-profile";
import { documentIdInput } from "@teachline/services/document/find-document";
import { listDocuments, listDocumentsInput } from "@teachline/services/document/list-documents";
import { describeDocument, listSections } from "@teachline/services/document/read-document";
import { z } from "zod";
import { router, signedIn } from "../trpc";

/** Pasted text is sent as a file too. */
const upload = z
  .instanceof(FormData)
  .transform((form): unknown => ({
    file: form.get("file"),
    title: form.get("title"),
    shared: form.get("shared") === "true",
  }))
  .pipe(addDocumentInput.extend({ file: z.file() }));

const entities = router({
  part: signedIn.input(readPartInput).query(({ ctx, input }) => readPart(ctx.services, ctx.actor, input)),
  terms: signedIn.input(listTermsInput).query(({ ctx, input }) => listTerms(ctx.services, ctx.actor, input)),
  passages: signedIn.input(listPassagesInput).query(({ ctx, input }) => listPassages(ctx.services, ctx.actor, input)),
  profile: signedIn.input(documentIdInput).query(({ ctx, input }) => readProfile(ctx.services, ctx.actor, input)),
  compare: signedIn.input(compareTermsInput).query(({ ctx, input }) => compareTerms(ctx.services, ctx.actor, input)),
  correct: signedIn
    .input(correctPassageInput)
    .mutation(({ ctx, input }) => correctPassage(ctx.services, ctx.actor, input)),
});

export const document = router({
  entities,
  list: signedIn.input(listDocumentsInput).query(({ ctx, input }) => listDocuments(ctx.services, ctx.actor, input)),
  read: signedIn.input(documentIdInput).query(({ ctx, input }) => describeDocument(ctx.services, ctx.actor, input)),
  sections: signedIn.input(documentIdInput).query(({ ctx, input }) => listSections(ctx.services, ctx.actor, input)),
  add: signedIn
    // Before the input, so that nobody else can make the server hold a large file.
    .use(({ ctx, next }) => {
      requireStaff(ctx.actor);
      return next();
    })
    .input(upload)
    .mutation(async ({ ctx, input }) => {
      const added = await addDocument(
        ctx.services,
        ctx.actor,
        input,
        new Uint8Array(await (input.file as File).arrayBuffer()),
      );
      ctx.wakeAnalyser?.();
      return added;
    }),
  rename: signedIn
    .input(renameDocumentInput)
    .mutation(({ ctx, input }) => renameDocument(ctx.services, ctx.actor, input)),
  share: signedIn.input(shareDocumentInput).mutation(({ ctx, input }) => shareDocument(ctx.services, ctx.actor, input)),
  delete: signedIn.input(documentIdInput).mutation(({ ctx, input }) => deleteDocument(ctx.services, ctx.actor, input)),
  analysis: signedIn
    .input(analysisInput)
    .query(({ ctx, input }) => readAnalysis(ctx.services, ctx.inference, ctx.actor, input)),
  analyse: signedIn.input(startAnalysisInput).mutation(async ({ ctx, input }) => {
    await startAnalysis(ctx.services, ctx.actor, input);
    ctx.wakeAnalyser?.();
  }),
  cancel: signedIn
    .input(cancelAnalysisInput)
    .mutation(({ ctx, input }) => cancelAnalysis(ctx.services, ctx.actor, input)),
});
