import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { Badge } from "@/ui/badge";

export type Campaign = Outputs["campaign"]["read"];

const TONES = { scheduled: "accent", open: "positive", closing: "warning", closed: "neutral" } as const;

export function StatusBadge({ status }: Pick<Campaign, "status">): ReactNode {
  const t = useTranslations("campaigns.status");
  return (
    <Badge tone={TONES[status]} data-testid="campaign-status" data-status={status}>
      {t(status)}
    </Badge>
  );
}
