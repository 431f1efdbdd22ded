"use client";

import type { ReactNode } from "react";
import { CampaignPage } from "@/campaigns/campaign-page";
import { CampaignView } from "@/campaigns/details/campaign-view";

export default function Campaign(): ReactNode {
  return <CampaignPage>{(campaign) => <CampaignView key={campaign.id} campaign={campaign} />}</CampaignPage>;
}
