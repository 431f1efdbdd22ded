import { readRules } from "@teachline/services/log-rules/read-rules";
import { rulesInput, saveRules } from "@teachline/services/log-rules/save-rules";
import { router, signedIn } from "../trpc";

export const logRules = router({
  read: signedIn.query(({ ctx }) => readRules(ctx.services, ctx.actor)),
  save: signedIn.input(rulesInput).mutation(({ ctx, input }) => saveRules(ctx.services, ctx.actor, input)),
});
