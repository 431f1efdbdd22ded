import { COURSE_FEEDBACK } from "@teachline/domain/instruments";
import { aboutUnit, SEES_UNIT, SIGNED_IN } from "./roles";

const DATES = { title: "Feedback", opensOn: "2026-11-20", closesOn: "2026-11-30" };
const plan = ({ unitId }) => ({
  ...DATES,
  instrument: { id: COURSE_FEEDBACK.id, version: COURSE_FEEDBACK.version },
  audience: "classes",
  unitId,
});

export async function prepare({ college }) {
  await college.teach("007", "Welding", "W1");
}

const aboutNewCampaign =
  (more = {}) =>
  async (known) => ({
    campaignId: (await known.visitors.administrator.mutation("campaign.create", plan(known))).id,
    ...more,
  });
const aboutCampaign = { allowed: SEES_UNIT, input: aboutNewCampaign() };

export const procedures = {
  "campaign.preview": {
    allowed: SEES_UNIT,
    input: (known) => ({ ...aboutUnit(known), audience: "classes", term: "2026-11-20" }),
  },
  "campaign.create": { allowed: SEES_UNIT, input: plan },
  "campaign.list": { allowed: [...SEES_UNIT, "otherHead"], input: () => ({}) },
  "campaign.read": aboutCampaign,
  "campaign.forms": aboutCampaign,
  "campaign.edit": { allowed: SEES_UNIT, input: aboutNewCampaign(DATES) },
  "campaign.extend": aboutCampaign,
  "campaign.repeat": { allowed: SEES_UNIT, input: aboutNewCampaign({ repeats: true }) },
  "campaign.remind": aboutCampaign,
  "campaign.close": aboutCampaign,
  "campaign.delete": aboutCampaign,
  "campaign.classes": aboutCampaign,
  "campaign.codes": aboutCampaign,
  "campaign.address": { allowed: SIGNED_IN },
  "campaign.mine": { allowed: ["teacher", "colleague"] },
};
