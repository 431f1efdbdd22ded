"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AddDocuments } from "@/documents/add-documents";
import { DocumentList } from "@/documents/document-list";
import { LabelledSetsLink } from "@/documents/indicators/sets/labelled-sets-link";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/page-header";

export default function Documents(): ReactNode {
  const t = useTranslations();
  const actions = (
    <>
      <LabelledSetsLink />
      <ButtonLink href="/documents/compare" data-testid="compare-documents">
        {t("documents.compareTwo")}
      </ButtonLink>
      <AddDocuments />
    </>
  );
  return (
    <>
      <PageHeader title={t("shell.pages.documents")} description={t("documents.description")} actions={actions} />
      <DocumentList />
    </>
  );
}
