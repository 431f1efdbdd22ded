import { useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { BackLink } from "@/ui/back-link";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { AddressGate } from "../address-gate";
import type { Campaign } from "../status-badge";
import { CodeSheets } from "./code-sheets";

export function CodesView({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations("campaigns.codes");
  const query = useQuery(useTRPC().campaign.classes.queryOptions({ campaignId: campaign.id }));
  return (
    <>
      <BackLink href={`/campaigns/${campaign.id}`}>{campaign.title}</BackLink>
      <div className="print:hidden">
        <PageHeader title={t("title")} description={t("noNames")} />
      </div>
      {campaign.status === "closing" || campaign.status === "closed" ? (
        <EmptyState icon={Lock} title={t("over")} />
      ) : (
        <QueryView query={query} isEmpty={(classes) => classes.length === 0} empty={<EmptyState title={t("none")} />}>
          {(classes) => <AddressGate>{(origin) => <CodeSheets {...{ campaign, classes, origin }} />}</AddressGate>}
        </QueryView>
      )}
    </>
  );
}
