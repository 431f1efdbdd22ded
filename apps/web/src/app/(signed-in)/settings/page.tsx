"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { MailCard } from "@/inbox/mail-card";
import { IndicatorsCard } from "@/settings/indicators-card";
import { SettingsForm } from "@/settings/settings-form";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";

export default function Settings(): ReactNode {
  const t = useTranslations();
  const settings = useQuery(useTRPC().settings.read.queryOptions());
  return (
    <>
      <PageHeader title={t("shell.pages.settings")} description={t("settings.description")} />
      <QueryView query={settings} skeleton={<Skeleton className="h-96 max-w-3xl" />}>
        {/* The key starts the form afresh from what the server kept, which may be tidier than what was typed. */}
        {(stored) => <SettingsForm key={JSON.stringify(stored)} stored={stored} />}
      </QueryView>
      <IndicatorsCard />
      <MailCard />
    </>
  );
}
