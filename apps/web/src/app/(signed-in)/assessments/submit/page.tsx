"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SubPage } from "@/assessments/sub-page";
import { SubmitForm } from "@/assessments/submission/submit-form";
import { useSession } from "@/session/use-session";
import { DeadEnd } from "@/shell/dead-end";
import { PageHeader } from "@/ui/page-header";

export default function Submit(): ReactNode {
  const t = useTranslations("assessments.submit");
  if (!useSession().person.roles.includes("teacher")) return <DeadEnd kind="not-found" />;
  return (
    <SubPage>
      <PageHeader title={t("title")} description={t("description")} />
      <SubmitForm />
    </SubPage>
  );
}
