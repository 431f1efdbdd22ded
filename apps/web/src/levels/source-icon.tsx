import type { Source } from "@teachline/domain/evidence";
import { ClipboardCheck, FileCheck, GraduationCap, MessagesSquare, MousePointerClick, UserRound } from "lucide-react";
import type { ReactNode } from "react";

const ICONS = {
  self: UserRound,
  observation: ClipboardCheck,
  assessment: FileCheck,
  interview: MessagesSquare,
  feedback: GraduationCap,
  log: MousePointerClick,
};

export function SourceIcon({ source }: { source: Source }): ReactNode {
  const Icon = ICONS[source];
  return <Icon className="size-8 shrink-0 rounded-lg bg-sunken p-2 text-muted" />;
}
