import type { EnrolmentStatus } from "@teachline/domain/training";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/ui/badge";

const TONES = { invited: "warning", enrolled: "accent", completed: "positive", absent: "neutral" } as const;

export function StatusBadge({ status, selfStudy }: { status: EnrolmentStatus; selfStudy?: boolean }): ReactNode {
  const t = useTranslations("training");
  return (
    <Badge tone={TONES[status]} data-testid={`status-${status}`}>
      {t(selfStudy && status === "enrolled" ? "entry.studying" : `statuses.${status}`)}
    </Badge>
  );
}
