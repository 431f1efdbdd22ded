import { isLoopback, publicOrigin } from "@teachline/services/installation/public-origin";
import { listKeys } from "@teachline/services/key/list-keys";
import { createKey, createKeyInput, revokeKey, revokeKeyInput } from "@teachline/services/key/manage-keys";
import { router, signedIn } from "../trpc";

export const key = router({
  list: signedIn.query(({ ctx }) => listKeys(ctx.services, ctx.actor)),
  create: signedIn.input(createKeyInput).mutation(async ({ ctx, input }) => {
    const origin = await publicOrigin(ctx.services, ctx.addresses);
    return { ...(await createKey(ctx.services, ctx.actor, input)), origin, loopback: isLoopback(origin) };
  }),
  revoke: signedIn.input(revokeKeyInput).mutation(({ ctx, input }) => revokeKey(ctx.services, ctx.actor, input)),
});
