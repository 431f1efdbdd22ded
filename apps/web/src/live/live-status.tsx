import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLasting } from "@/browser/use-lasting";

export function LiveStatus({ connected }: { connected: boolean }): ReactNode {
  const t = useTranslations("common");
  const lost = useLasting(!connected, 1500);
  return (
    <span
      role="status"
      data-testid="live-status"
      data-connected={connected}
      className="inline-flex min-h-6 items-center gap-1.5 text-muted text-xs"
    >
      <span
        className={clsx("size-2 rounded-full", connected ? "bg-positive" : lost ? "bg-warning" : "bg-line-strong")}
      />
      {t(lost ? "reconnecting" : "live")}
    </span>
  );
}
