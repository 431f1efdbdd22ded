"use client";

import type { ReactNode } from "react";
import { CampaignList } from "@/campaigns/campaign-list";

export default function CampaignsPage(): ReactNode {
  return <CampaignList />;
}
