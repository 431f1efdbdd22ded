import { useQuery } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useLasting } from "@/browser/use-lasting";

const POLL_MS = 1000;

/** How far a preview or an import is. A quick one is over before it is asked. */
export function Progress({ id, storing }: { id: string; storing: boolean }): ReactNode {
  const t = useTranslations("data.progress");
  const enabled = useLasting(true, POLL_MS);
  const { data } = useQuery(
    useTRPC().import.progress.queryOptions({ id }, { enabled, refetchInterval: POLL_MS, gcTime: 0 }),
  );
  // A preview's storing is rolled back, so it is not called that.
  const step = data?.step === "storing" && !storing ? "trying" : data?.step;
  const label = t(storing ? "importing" : "previewing");
  return (
    <div className="ml-auto flex flex-wrap items-center gap-2 text-muted" data-testid="import-checking">
      <LoaderCircle className="size-4 motion-safe:animate-spin" />
      <span role="status">{label}</span>
      {step && data?.rows ? <span className="tabular-nums">{t(`steps.${step}`, { rows: data.rows })}</span> : null}
      {typeof data?.share === "number" && (
        <progress aria-label={label} value={data.share} className="h-2 w-32 accent-accent" />
      )}
    </div>
  );
}
