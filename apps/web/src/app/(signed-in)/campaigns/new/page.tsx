"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { CampaignForm } from "@/campaigns/create/campaign-form";
import { BackLink } from "@/ui/back-link";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";

export default function NewCampaignPage(): ReactNode {
  const t = useTranslations("campaigns");
  const query = useQuery(useTRPC().unit.list.queryOptions());
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-4 sm:gap-5">
      <BackLink href="/campaigns">{t("all")}</BackLink>
      <PageHeader title={t("create.title")} />
      <QueryView query={query}>{(units) => <CampaignForm units={units} />}</QueryView>
    </div>
  );
}
