"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FormPage } from "@/forms/form-page";
import { ChosenSelfAssessment } from "@/forms/self-assessment/chosen-self-assessment";
import { EarlierSelfAssessments } from "@/forms/self-assessment/earlier-self-assessments";

export default function SelfAssessmentPage(): ReactNode {
  const t = useTranslations();
  return (
    <FormPage
      title={t("shell.pages.self-assessment")}
      description={t("forms.self.description")}
      form={{ label: t("forms.self.form"), content: <ChosenSelfAssessment /> }}
      earlier={{ label: t("forms.self.earlier"), content: <EarlierSelfAssessments /> }}
    />
  );
}
