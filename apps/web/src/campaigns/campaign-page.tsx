import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { errorData } from "@/api/errors";
import { useTRPC } from "@/api/trpc";
import { idIn } from "@/browser/address-numbers";
import { DeadEnd } from "@/shell/dead-end";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import type { Campaign } from "./status-badge";

/** Loads the campaign that the address names. */
export function CampaignPage({ children }: { children: (campaign: Campaign) => ReactNode }): ReactNode {
  const campaignId = idIn(useParams<{ id: string }>().id) ?? 0;
  const query = useQuery(useTRPC().campaign.read.queryOptions({ campaignId }, { enabled: campaignId > 0 }));
  if (!campaignId || errorData(query.error)?.code === "NOT_FOUND") return <DeadEnd kind="not-found" />;
  return (
    <QueryView query={query} skeleton={<Skeleton className="h-96" />}>
      {children}
    </QueryView>
  );
}
