import { listOfferedInstruments, offeredInput } from "@teachline/services/instrument/list-offered-instruments";
import { instrumentRef } from "@teachline/services/instrument/load-instrument";
import { readInstrument } from "@teachline/services/instrument/read-instrument";
import { router, signedIn } from "../trpc";

export const instrument = router({
  offered: signedIn.input(offeredInput).query(({ ctx, input }) => listOfferedInstruments(ctx.services, input)),
  read: signedIn.input(instrumentRef).query(({ ctx, input }) => readInstrument(ctx.services, ctx.actor, input)),
});
