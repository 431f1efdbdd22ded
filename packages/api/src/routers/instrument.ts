import { createInstrument, createInstrumentInput } from "@teachline/services/instrument/create-instrument";
import { deleteDraft } from "@teachline/services/instrument/delete-draft";
import { draftRef, instrumentIdInput } from "@teachline/services/instrument/instrument-versions";
import { listInstruments } from "@teachline/services/instrument/list-instruments";
import { listOfferedInstruments, offeredInput } from "@teachline/services/instrument/list-offered-instruments";
import { instrumentRef } from "@teachline/services/instrument/load-instrument";
import { openInstrument, openInstrumentInput } from "@teachline/services/instrument/open-instrument";
import { publishInstrument } from "@teachline/services/instrument/publish-instrument";
import { readInstrument } from "@teachline/services/instrument/read-instrument";
import { retireInput, retireInstrument } from "@teachline/services/instrument/retire-instrument";
import { saveDraft, saveDraftInput } from "@teachline/services/instrument/save-draft";
import { startNextVersion } from "@teachline/services/instrument/start-next-version";
import { router, signedIn } from "../trpc";

export const instrument = router({
  offered: signedIn.input(offeredInput).query(({ ctx, input }) => listOfferedInstruments(ctx.services, input)),
  read: signedIn.input(instrumentRef).query(({ ctx, input }) => readInstrument(ctx.services, ctx.actor, input)),
  list: signedIn.query(({ ctx }) => listInstruments(ctx.services, ctx.actor)),
  open: signedIn.input(openInstrumentInput).query(({ ctx, input }) => openInstrument(ctx.services, ctx.actor, input)),
  create: signedIn
    .input(createInstrumentInput)
    .mutation(({ ctx, input }) => createInstrument(ctx.services, ctx.actor, input)),
  saveDraft: signedIn.input(saveDraftInput).mutation(({ ctx, input }) => saveDraft(ctx.services, ctx.actor, input)),
  deleteDraft: signedIn.input(draftRef).mutation(({ ctx, input }) => deleteDraft(ctx.services, ctx.actor, input)),
  publish: signedIn.input(draftRef).mutation(({ ctx, input }) => publishInstrument(ctx.services, ctx.actor, input)),
  startVersion: signedIn
    .input(instrumentIdInput)
    .mutation(({ ctx, input }) => startNextVersion(ctx.services, ctx.actor, input)),
  retire: signedIn.input(retireInput).mutation(({ ctx, input }) => retireInstrument(ctx.services, ctx.actor, input)),
});
