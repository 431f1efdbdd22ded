"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FormPage } from "@/forms/form-page";
import { MyObservations } from "@/forms/observation/my-observations";
import { ObservationForm } from "@/forms/observation/observation-form";
import { useSheet } from "@/forms/observation/use-sheet";

export default function ObservationsPage(): ReactNode {
  const t = useTranslations();
  const sheet = useSheet();

  /** The draft may be of a save that seemed to fail. Sent again under that id, it would stay withdrawn. */
  function onWithdrawn(id: string): void {
    if (id === sheet.id) sheet.renewId();
  }

  return (
    <FormPage
      title={t("shell.pages.observations")}
      description={t("forms.observation.description")}
      form={{ label: t("forms.observation.form"), content: <ObservationForm sheet={sheet} /> }}
      earlier={{ label: t("forms.observation.earlier"), content: <MyObservations onWithdrawn={onWithdrawn} /> }}
    />
  );
}
