import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { changesAnything, type Report } from "./upload";

type StoreButtonProps = { report: Report; pending: boolean; onStore: (() => void) | null };

/** Says what the reader might regret: that rows are skipped, or that people leave. */
export function StoreButton({ report, pending, onStore }: StoreButtonProps): ReactNode {
  const t = useTranslations("data.import");
  if (!changesAnything(report)) return null;
  const { refused } = report;
  const leavers = report.roster?.leaves.count ?? 0;
  return (
    <Button
      variant={leavers > 0 ? "danger" : refused > 0 ? "secondary" : "primary"}
      className="max-w-full"
      pending={pending}
      disabled={!onStore}
      onClick={() => onStore?.()}
      data-testid={refused > 0 ? "import-good-rows" : "import-confirm"}
    >
      {t(refused > 0 ? "storeGood" : "store", { refused })}
      {leavers > 0 && t("andLeave", { leavers })}
    </Button>
  );
}
