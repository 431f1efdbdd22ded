import { requireAnalyst } from "@teachline/services/access/pathways";
import { checkKey } from "@teachline/services/key/check-key";
import { analyseTable, analyseTableInput } from "@teachline/services/pathway/analyse-table";
import { addFigures } from "@teachline/services/pathway/cases/add-figures";
import { startFromFile } from "@teachline/services/pathway/cases/from-file";
import { fromUnitsInput, startFromUnits } from "@teachline/services/pathway/cases/from-units";
import {
  copyAnalysis,
  copyAnalysisInput,
  deleteAnalysis,
  renameAnalysis,
  renameAnalysisInput,
  saveSettings,
} from "@teachline/services/pathway/edit-analysis";
import {
  checkRobustness,
  findNearestPaths,
  nearestPathsInput,
  plotPaths,
  plotPathsInput,
  robustnessInput,
} from "@teachline/services/pathway/examine-model";
import { analysisIdInput } from "@teachline/services/pathway/find-analysis";
import { questionInput } from "@teachline/services/pathway/pose-question";
import { listAnalyses, readAnalysis } from "@teachline/services/pathway/read-analysis";
import { readCalibration } from "@teachline/services/pathway/read-calibration";
import { readResult } from "@teachline/services/pathway/read-result";
import { readTruthTable, sideInput } from "@teachline/services/pathway/read-truth-table";
import {
  listReviews,
  listReviewsInput,
  readReview,
  reviewInput,
  saveReview,
  saveReviewInput,
} from "@teachline/services/pathway/review/unit-reviews";
import type { Caller } from "@teachline/services/pathway/runner/lane";
import type { Upload } from "@teachline/services/pathway/runner/read-table";
import { z } from "zod";
import { open, router, signedIn } from "../trpc";

// Both come before the input, so that nobody else can make the server hold a large table.
const analyst = signedIn.use(({ ctx, next }) => {
  requireAnalyst(ctx.actor);
  return next();
});
const analystOrKey = open.use(async ({ ctx, next }) => {
  const actor = await ctx.sessions.identify(ctx.cookie);
  if (actor) requireAnalyst(actor);
  const caller: Caller = actor ?? (await checkKey(ctx.services, ctx.credentials, "text"));
  return next({ ctx: { caller } });
});

const fields = z.instanceof(FormData).transform((form): unknown => ({
  file: form.get("file"),
  sheet: form.get("sheet") || undefined,
  analysisId: Number(form.get("analysisId")),
}));
const uploadInput = z.object({ file: z.file(), sheet: z.string().max(200).optional() });

async function contentOf({ file, sheet }: z.infer<typeof uploadInput>): Promise<Upload> {
  const content = file as File;
  return { name: content.name, bytes: new Uint8Array(await content.arrayBuffer()), sheet };
}

export const pathway = router({
  analyse: analystOrKey
    .input(analyseTableInput)
    .mutation(({ ctx, input, signal }) => analyseTable(ctx.caller, input, signal)),

  list: signedIn.query(({ ctx }) => listAnalyses(ctx.services, ctx.actor)),
  read: signedIn.input(analysisIdInput).query(({ ctx, input }) => readAnalysis(ctx.services, ctx.actor, input)),
  fromUnits: signedIn
    .input(fromUnitsInput)
    .mutation(({ ctx, input }) => startFromUnits(ctx.services, ctx.actor, input)),
  fromFile: analyst
    .input(fields.pipe(uploadInput))
    .mutation(async ({ ctx, input }) => startFromFile(ctx.services, ctx.actor, await contentOf(input))),
  addFigures: analyst
    .input(fields.pipe(analysisIdInput.extend(uploadInput.shape)))
    .mutation(async ({ ctx, input }) => addFigures(ctx.services, ctx.actor, input.analysisId, await contentOf(input))),
  save: signedIn.input(questionInput).mutation(({ ctx, input }) => saveSettings(ctx.services, ctx.actor, input)),
  copy: signedIn.input(copyAnalysisInput).mutation(({ ctx, input }) => copyAnalysis(ctx.services, ctx.actor, input)),
  rename: signedIn
    .input(renameAnalysisInput)
    .mutation(({ ctx, input }) => renameAnalysis(ctx.services, ctx.actor, input)),
  delete: signedIn.input(analysisIdInput).mutation(({ ctx, input }) => deleteAnalysis(ctx.services, ctx.actor, input)),

  // These only read. They are mutations because settings are too long for an address.
  calibration: signedIn
    .input(questionInput)
    .mutation(({ ctx, input }) => readCalibration(ctx.services, ctx.actor, input)),
  truthTable: signedIn
    .input(sideInput)
    .mutation(({ ctx, input, signal }) => readTruthTable(ctx.services, ctx.actor, input, signal)),
  result: signedIn
    .input(questionInput)
    .mutation(({ ctx, input, signal }) => readResult(ctx.services, ctx.actor, input, signal)),
  plots: signedIn
    .input(plotPathsInput)
    .mutation(({ ctx, input, signal }) => plotPaths(ctx.services, ctx.actor, input, signal)),
  nearest: signedIn
    .input(nearestPathsInput)
    .mutation(({ ctx, input, signal }) => findNearestPaths(ctx.services, ctx.actor, input, signal)),
  robustness: signedIn
    .input(robustnessInput)
    .mutation(({ ctx, input, signal }) => checkRobustness(ctx.services, ctx.actor, input, signal)),
});

export const unitReview = router({
  list: signedIn.input(listReviewsInput).query(({ ctx, input }) => listReviews(ctx.services, ctx.actor, input)),
  read: signedIn.input(reviewInput).query(({ ctx, input }) => readReview(ctx.services, ctx.actor, input)),
  save: signedIn.input(saveReviewInput).mutation(({ ctx, input }) => saveReview(ctx.services, ctx.actor, input)),
});
