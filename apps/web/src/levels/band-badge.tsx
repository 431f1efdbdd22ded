import { bandOf } from "@teachline/domain/bands";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";

/** Names the band of the level as it is shown, so that 59.6 does not read "60" beside the band that ends there. */
export function BandBadge({ level }: { level: number }): ReactNode {
  return <Badge>{useFormat().text(bandOf(Math.round(level)).name)}</Badge>;
}
