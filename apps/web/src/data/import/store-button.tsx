import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import type { Report } from "./upload";

type StoreButtonProps = { report: Report; pending: boolean; onClick: () => void };

/** Leaving rows out is never the prominent choice. */
export function StoreButton({ report, ...rest }: StoreButtonProps): ReactNode {
  const t = useTranslations("data.import");
  const count = report.added + report.updated;
  if (count === 0) return null;
  return report.refused > 0 ? (
    <Button data-testid="import-good-rows" {...rest}>
      {t("storeGood", { count })}
    </Button>
  ) : (
    <Button variant="primary" data-testid="import-confirm" {...rest}>
      {t("store", { count })}
    </Button>
  );
}
