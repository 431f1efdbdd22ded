import { createCampaign, createCampaignInput } from "@teachline/services/campaign/create-campaign";
import { describeAddress } from "@teachline/services/campaign/describe-address";
import { listCampaigns, listCampaignsInput } from "@teachline/services/campaign/list-campaigns";
import { listClasses } from "@teachline/services/campaign/list-classes";
import { listForms, listFormsInput, listOwnOpenForms } from "@teachline/services/campaign/list-forms";
import {
  campaignInput,
  deleteCampaign,
  editCampaign,
  editCampaignInput,
  extendCampaign,
  repeatCampaignInput,
  setRepeating,
} from "@teachline/services/campaign/manage-campaign";
import { previewCampaign, previewCampaignInput } from "@teachline/services/campaign/preview-campaign";
import { readCampaign } from "@teachline/services/campaign/read-campaign";
import { sendReminders } from "@teachline/services/campaign/send-reminders";
import { closeCampaign } from "@teachline/services/feedback/close-campaign";
import { issueCodes, issueCodesInput } from "@teachline/services/feedback/issue-codes";
import { router, signedIn } from "../trpc";

export const campaign = router({
  preview: signedIn
    .input(previewCampaignInput)
    .query(({ ctx, input }) => previewCampaign(ctx.services, ctx.actor, input)),
  create: signedIn
    .input(createCampaignInput)
    .mutation(({ ctx, input }) => createCampaign(ctx.services, ctx.actor, input)),
  list: signedIn.input(listCampaignsInput).query(({ ctx, input }) => listCampaigns(ctx.services, ctx.actor, input)),
  read: signedIn.input(campaignInput).query(({ ctx, input }) => readCampaign(ctx.services, ctx.actor, input)),
  forms: signedIn.input(listFormsInput).query(({ ctx, input }) => listForms(ctx.services, ctx.actor, input)),
  edit: signedIn.input(editCampaignInput).mutation(({ ctx, input }) => editCampaign(ctx.services, ctx.actor, input)),
  extend: signedIn.input(campaignInput).mutation(({ ctx, input }) => extendCampaign(ctx.services, ctx.actor, input)),
  repeat: signedIn
    .input(repeatCampaignInput)
    .mutation(({ ctx, input }) => setRepeating(ctx.services, ctx.actor, input)),
  remind: signedIn.input(campaignInput).mutation(({ ctx, input }) => sendReminders(ctx.services, ctx.actor, input)),
  close: signedIn.input(campaignInput).mutation(({ ctx, input }) => closeCampaign(ctx.services, ctx.actor, input)),
  delete: signedIn.input(campaignInput).mutation(({ ctx, input }) => deleteCampaign(ctx.services, ctx.actor, input)),
  classes: signedIn.input(campaignInput).query(({ ctx, input }) => listClasses(ctx.services, ctx.actor, input)),
  codes: signedIn
    .input(issueCodesInput)
    .mutation(({ ctx, input }) => issueCodes(ctx.services, ctx.actor, input, ctx.secret)),
  address: signedIn.query(({ ctx }) => describeAddress(ctx.services, ctx.addresses)),
  mine: signedIn.query(({ ctx }) => listOwnOpenForms(ctx.services, ctx.actor)),
});
