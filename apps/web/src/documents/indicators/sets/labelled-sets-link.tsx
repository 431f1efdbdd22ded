import { Tags } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSession } from "@/session/use-session";
import { ButtonLink } from "@/ui/button";

export function LabelledSetsLink(): ReactNode {
  const t = useTranslations("labelledSets");
  if (!useSession().moralIndicators) return null;
  return (
    <ButtonLink href="/documents/labelled-sets" data-testid="open-labelled-sets">
      <Tags />
      {t("title")}
    </ButtonLink>
  );
}
