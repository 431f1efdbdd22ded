import { previewUndo, undoImport, undoImportInput } from "@teachline/services/import/undo/undo-import";
import { mergePeople, mergePeopleInput, previewMerge } from "@teachline/services/people/merge/merge-people";
import {
  dismissIdentity,
  identityInput,
  matchIdentity,
  matchIdentityInput,
  reopenIdentity,
} from "@teachline/services/people/waiting/decide-identity";
import { listIdentities, listIdentitiesInput } from "@teachline/services/people/waiting/list-identities";
import { router, signedIn } from "../trpc";

export const identity = router({
  list: signedIn.input(listIdentitiesInput).query(({ ctx, input }) => listIdentities(ctx.services, ctx.actor, input)),
  match: signedIn.input(matchIdentityInput).mutation(({ ctx, input }) => matchIdentity(ctx.services, ctx.actor, input)),
  dismiss: signedIn.input(identityInput).mutation(({ ctx, input }) => dismissIdentity(ctx.services, ctx.actor, input)),
  reopen: signedIn.input(identityInput).mutation(({ ctx, input }) => reopenIdentity(ctx.services, ctx.actor, input)),
});

export const merge = router({
  preview: signedIn.input(mergePeopleInput).query(({ ctx, input }) => previewMerge(ctx.services, ctx.actor, input)),
  confirm: signedIn.input(mergePeopleInput).mutation(({ ctx, input }) => mergePeople(ctx.services, ctx.actor, input)),
});

export const undo = router({
  preview: signedIn.input(undoImportInput).query(({ ctx, input }) => previewUndo(ctx.services, ctx.actor, input)),
  confirm: signedIn.input(undoImportInput).mutation(({ ctx, input }) => undoImport(ctx.services, ctx.actor, input)),
});
