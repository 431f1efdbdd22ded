import { runInput } from "@teachline/services/model/request-training";
import { answerTexts, textsInput } from "@teachline/services/text-model/answer-texts";
import { describeTextModels } from "@teachline/services/text-model/describe-text-models";
import { cancelEncoder, requestEncoder } from "@teachline/services/text-model/manage-encoder";
import { presentEntities, presentIndicator } from "@teachline/services/text-model/present-answers";
import { readTextRun, readTextUpkeep } from "@teachline/services/text-model/read-upkeep";
import { cancelRetraining, requestRetraining, textModelInput } from "@teachline/services/text-model/request-retraining";
import { rollBackTextModel, textVersionInput } from "@teachline/services/text-model/roll-back";
import { router, signedIn, staffOrTextKey } from "../trpc";

const reading = staffOrTextKey.input(textsInput);

/** Mutations, though they store nothing, so that texts travel in the body and stay out of access logs. */
export const text = router({
  entities: reading.mutation(({ ctx, input, signal }) =>
    answerTexts(ctx.services, ctx.inference, input, {
      task: "entities",
      present: presentEntities,
      caller: ctx.caller,
      signal,
    }),
  ),
  indicators: reading.mutation(({ ctx, input, signal }) =>
    answerTexts(ctx.services, ctx.inference, input, {
      task: "indicators",
      present: presentIndicator,
      caller: ctx.caller,
      signal,
    }),
  ),
});

export const textModel = router({
  status: signedIn.query(({ ctx }) => describeTextModels(ctx.services, ctx.inference)),
  upkeep: signedIn.query(({ ctx }) => readTextUpkeep(ctx.services, ctx.actor, ctx.inference)),
  run: signedIn.input(runInput).query(({ ctx, input }) => readTextRun(ctx.services, ctx.actor, input)),
  retrain: signedIn.input(textModelInput).mutation(async ({ ctx, input }) => {
    const run = await requestRetraining(ctx.services, ctx.actor, ctx.inference, input);
    ctx.wakeTextTrainer?.();
    return run;
  }),
  cancel: signedIn.input(runInput).mutation(({ ctx, input }) => cancelRetraining(ctx.services, ctx.actor, input)),
  rollBack: signedIn
    .input(textVersionInput)
    .mutation(({ ctx, input }) => rollBackTextModel(ctx.services, ctx.actor, input)),
  fetchEncoder: signedIn.mutation(({ ctx }) => requestEncoder(ctx.services, ctx.actor, ctx.inference)),
  cancelFetch: signedIn.mutation(({ ctx }) => cancelEncoder(ctx.actor, ctx.inference)),
});
