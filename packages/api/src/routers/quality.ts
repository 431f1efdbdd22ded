import { readQuality } from "@teachline/services/quality/read-quality";
import { router, signedIn } from "../trpc";

export const quality = router({
  read: signedIn.query(({ ctx }) => readQuality(ctx.services, ctx.actor)),
});
