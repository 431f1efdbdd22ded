import { explainLevels } from "@teachline/services/teacher/explain-levels";
import { explainOutlook } from "@teachline/services/teacher/explain-outlook";
import { evidenceInput, listEvidence } from "@teachline/services/teacher/list-evidence";
import { keywordMapInput, readKeywordMap } from "@teachline/services/teacher/read-keyword-map";
import { readLevels } from "@teachline/services/teacher/read-levels";
import { readTrajectory } from "@teachline/services/teacher/read-trajectory";
import { teacherInput } from "@teachline/services/teacher/teacher-input";
import { router, signedIn } from "../trpc";

export const teacher = router({
  levels: signedIn.input(teacherInput).query(({ ctx, input }) => readLevels(ctx.services, ctx.actor, input)),
  trajectory: signedIn.input(teacherInput).query(({ ctx, input }) => readTrajectory(ctx.services, ctx.actor, input)),
  keywords: signedIn
    .input(keywordMapInput)
    .query(({ ctx, input }) => readKeywordMap(ctx.services, ctx.actor, input, ctx.inference)),
  why: signedIn.input(teacherInput).query(({ ctx, input }) => explainLevels(ctx.services, ctx.actor, input)),
  outlook: signedIn
    .input(teacherInput)
    .query(({ ctx, input }) => explainOutlook(ctx.services, ctx.actor, input, ctx.inference)),
  evidence: signedIn.input(evidenceInput).query(({ ctx, input }) => listEvidence(ctx.services, ctx.actor, input)),
});
