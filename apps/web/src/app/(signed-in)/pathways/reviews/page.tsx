"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReviewsCard } from "@/pathways/reviews/reviews-card";
import { BackLink } from "@/ui/back-link";
import { PageHeader } from "@/ui/page-header";

export default function UnitReviews(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <BackLink href="/pathways">{t("shell.pages.pathways")}</BackLink>
      <PageHeader title={t("pathways.reviews.title")} description={t("pathways.reviews.description")} />
      <ReviewsCard />
    </>
  );
}
