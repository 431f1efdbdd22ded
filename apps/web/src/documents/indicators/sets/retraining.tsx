import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSession } from "@/session/use-session";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";

/** Where reviewed sentences and labelled sets lead. `children` are further buttons. */
export function Retraining({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslations("indicators.retraining");
  const mayRetrain = useSession().person.roles.includes("administrator");
  return (
    <Card title={t("title")} description={t("description")}>
      <div className="flex flex-wrap items-center gap-2">
        {children}
        {mayRetrain ? (
          <ButtonLink href="/models?tab=text" data-testid="open-retraining">
            {t("open")}
          </ButtonLink>
        ) : (
          <p className="text-muted">{t("ask")}</p>
        )}
      </div>
    </Card>
  );
}
