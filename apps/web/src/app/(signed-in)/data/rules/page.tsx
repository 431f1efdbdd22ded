"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RulesEditor } from "@/data/rules/rules-editor";
import { useRules } from "@/data/rules/use-rules";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";

export default function LogRules(): ReactNode {
  const t = useTranslations("logRules");
  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("description")}
        actions={<ButtonLink href="/data?tab=rules">{t("back")}</ButtonLink>}
      />
      <QueryView query={useRules()}>{(rules) => <RulesEditor rules={rules} />}</QueryView>
    </>
  );
}
