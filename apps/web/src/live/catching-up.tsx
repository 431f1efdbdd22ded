import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLasting } from "@/browser/use-lasting";
import { Notice } from "@/ui/notice";

/** Scoring usually takes a moment, so this speaks only when it takes longer. */
export function CatchingUp({ active }: { active: boolean }): ReactNode {
  const t = useTranslations("common");
  if (!useLasting(active)) return null;
  return (
    <Notice tone="accent" data-testid="catching-up">
      {t("catchingUp")}
    </Notice>
  );
}
