"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReportChoices } from "@/reports/report-choices";
import { WithTerm } from "@/reports/with-term";
import { PageHeader } from "@/ui/page-header";

export default function Reports(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <PageHeader title={t("shell.pages.reports")} description={t("reports.description")} />
      <WithTerm>{(term, select) => <ReportChoices term={term} termSelect={select} />}</WithTerm>
    </>
  );
}
