"use client";

import { ClipboardCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AnalysesCard } from "@/pathways/start/analyses-card";
import { StartCard } from "@/pathways/start/start-card";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/page-header";

export default function Pathways(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <PageHeader
        title={t("shell.pages.pathways")}
        description={t("pathways.description")}
        actions={
          <ButtonLink href="/pathways/reviews" data-testid="open-reviews">
            <ClipboardCheck />
            {t("pathways.reviews.title")}
          </ButtonLink>
        }
      />
      <AnalysesCard />
      <StartCard />
    </>
  );
}
