import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Notice } from "@/ui/notice";

/** Stands above every set of results, on paper too. */
export function Provenance({ reviewed }: { reviewed: number }): ReactNode {
  const t = useTranslations("indicators.provenance");
  const { sentences } = useFormat();
  return (
    <Notice role="note" data-testid="model-labelled">
      {sentences(t("model", { reviewed }), t("material"))}
    </Notice>
  );
}
