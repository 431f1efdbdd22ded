"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { ScoringActions, ScoringModels } from "@/models/scoring-models";
import { TextModels } from "@/text-models/text-models";
import { PageHeader } from "@/ui/page-header";
import { Segmented } from "@/ui/segmented";

const TABS = ["scores", "text"] as const;

export default function Models(): ReactNode {
  const t = useTranslations();
  const [filters, setFilters] = useUrlFilters({ tab: "scores", run: "" });
  const tab = oneOf(filters.tab, TABS) ?? "scores";
  return (
    <>
      <PageHeader
        title={t("shell.pages.models")}
        description={t("models.description")}
        actions={tab === "scores" && <ScoringActions />}
      />
      <Segmented
        label={t("textModels.tabs.label")}
        testId="tab"
        className="sm:self-start print:hidden"
        options={TABS.map((value) => ({ value, label: t(`textModels.tabs.${value}`) }))}
        value={tab}
        onChange={(chosen) => setFilters({ tab: chosen, run: "" })}
      />
      {tab === "text" ? <TextModels /> : <ScoringModels />}
    </>
  );
}
