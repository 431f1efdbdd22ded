import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/ui/button";
import type { Kind } from "./upload";

export function NextSteps({ kind, onImport }: { kind: Kind; onImport: (kind: Kind) => void }): ReactNode {
  const t = useTranslations("data.next");
  return (
    <div className="flex flex-wrap items-center gap-2" data-testid="import-next">
      <p className="basis-full text-muted">{t(kind)}</p>
      {kind === "roster" ? (
        <>
          <ButtonLink variant="primary" href="/people?invite=everyone" data-testid="next-invite">
            {t("invite")}
          </ButtonLink>
          <Button onClick={() => onImport("scores")} data-testid="next-scores">
            {t("importScores")}
          </Button>
        </>
      ) : (
        <ButtonLink variant="primary" href="/cohorts" data-testid="next-cohorts">
          {t("cohorts")}
        </ButtonLink>
      )}
    </div>
  );
}
