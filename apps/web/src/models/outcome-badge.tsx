import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/ui/badge";
import type { ListedRun } from "./use-models";

export function OutcomeBadge({ outcome }: { outcome: NonNullable<ListedRun["tracer"]> }): ReactNode {
  const t = useTranslations("models.outcomes");
  return <Badge tone={outcome === "won" ? "positive" : "neutral"}>{t(outcome)}</Badge>;
}
