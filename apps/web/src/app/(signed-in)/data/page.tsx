"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ExportCard } from "@/data/export-card";
import { HistoryCard } from "@/data/history-card";
import { ImportCard } from "@/data/import/import-card";
import { ScoringCard } from "@/data/scoring-card";
import { useScoringStatus } from "@/data/use-scoring-status";
import { PageHeader } from "@/ui/page-header";

export default function Data(): ReactNode {
  const t = useTranslations();
  const scoring = useScoringStatus();
  return (
    <>
      <PageHeader title={t("shell.pages.data")} description={t("data.description")} />
      <ImportCard />
      <HistoryCard />
      <div className="grid items-start gap-4 sm:gap-5 lg:grid-cols-[2fr_1fr]">
        <ExportCard />
        <ScoringCard status={scoring} />
      </div>
    </>
  );
}
