import { requireStaff } from "@teachline/services/document/add-document";
import { documentIdInput } from "@teachline/services/document/find-document";
import { compareEditions, compareEditionsInput } from "@teachline/services/document/indicators/compare-editions";
import {
  deleteSet,
  importSet,
  labelledSetInput,
  listSets,
  previewSet,
} from "@teachline/services/document/indicators/labelled-sets";
import { listRepeats, listRepeatsInput } from "@teachline/services/document/indicators/list-repeats";
import { listSentences, listSentencesInput } from "@teachline/services/document/indicators/list-sentences";
import { heatMapInput, readCoverage, readHeatMap } from "@teachline/services/document/indicators/read-coverage";
import type { SetFile } from "@teachline/services/document/indicators/read-set-file";
import {
  labelSentence,
  labelSentenceInput,
  readReviewQueue,
  reviewQueueInput,
} from "@teachline/services/document/indicators/review-sentences";
import { z } from "zod";
import { router, signedIn } from "../trpc";

export const documentIndicators = router({
  coverage: signedIn.input(documentIdInput).query(({ ctx, input }) => readCoverage(ctx.services, ctx.actor, input)),
  heatMap: signedIn.input(heatMapInput).query(({ ctx, input }) => readHeatMap(ctx.services, ctx.actor, input)),
  sentences: signedIn
    .input(listSentencesInput)
    .query(({ ctx, input }) => listSentences(ctx.services, ctx.actor, input)),
  repeats: signedIn.input(listRepeatsInput).query(({ ctx, input }) => listRepeats(ctx.services, ctx.actor, input)),
  compare: signedIn
    .input(compareEditionsInput)
    .query(({ ctx, input }) => compareEditions(ctx.services, ctx.actor, input)),
});

export const indicatorReview = router({
  queue: signedIn.input(reviewQueueInput).query(({ ctx, input }) => readReviewQueue(ctx.services, ctx.actor, input)),
  label: signedIn.input(labelSentenceInput).mutation(({ ctx, input }) => labelSentence(ctx.services, ctx.actor, input)),
});

const form = z.instanceof(FormData).transform((fields): unknown => Object.fromEntries(fields));
const withFile = z.object({ file: z.file() });

/** Checked before the input, so that nobody else can make the server hold a large file. */
const staff = signedIn.use(({ ctx, next }) => {
  requireStaff(ctx.actor);
  return next();
});

async function read(file: File): Promise<SetFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export const labelledSet = router({
  list: signedIn.query(({ ctx }) => listSets(ctx.services, ctx.actor)),
  preview: staff
    .input(form.pipe(withFile))
    .mutation(async ({ ctx, input }) => previewSet(ctx.services, ctx.actor, await read(input.file as File))),
  import: staff
    .input(form.pipe(withFile.extend(labelledSetInput.shape)))
    .mutation(async ({ ctx, input }) => importSet(ctx.services, ctx.actor, input, await read(input.file as File))),
  delete: signedIn.input(labelledSetInput).mutation(({ ctx, input }) => deleteSet(ctx.services, ctx.actor, input)),
});
