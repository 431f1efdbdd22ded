"use client";

import type { ReactNode } from "react";
import { CampaignPage } from "@/campaigns/campaign-page";
import { CodesView } from "@/campaigns/codes/codes-view";

export default function Codes(): ReactNode {
  return <CampaignPage>{(campaign) => <CodesView campaign={campaign} />}</CampaignPage>;
}
