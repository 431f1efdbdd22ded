import { Users } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { draftKey, readDraft } from "@/forms/draft/draft-store";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { draftName, showSheet } from "../sheet/sheet";
import type { OwnAssignment } from "./use-to-score";

export function Partner({
  partner: { name, observedOn },
}: {
  partner: NonNullable<OwnAssignment["partner"]>;
}): ReactNode {
  const t = useTranslations("observations.today");
  const { day } = useFormat();
  return <p>{observedOn ? t("partnerDone", { name, day: day(observedOn) }) : t("partner", { name })}</p>;
}

export function useHasDraft(name: string | number): boolean {
  return readDraft(draftKey(useSession().person.id, draftName(name))) !== null;
}

export function AssignmentRow({ assignment }: { assignment: OwnAssignment }): ReactNode {
  const t = useTranslations("observations.today");
  const { day, facts } = useFormat();
  const { id, teacher, course, dueOn, state, partner } = assignment;
  const begun = useHasDraft(id);
  return (
    <li className="flex items-center gap-3 border-t py-3 last:pb-0" data-testid="assignment" data-state={state}>
      <div className="wrap-break-word min-w-0 grow">
        <p className="font-medium">{teacher.name}</p>
        <p className="text-muted">{facts(course, assignment.class)}</p>
        <div className="mt-1 flex flex-wrap gap-1.5">
          <Badge tone={state === "overdue" ? "negative" : "neutral"}>{t("due", { day: day(dueOn) })}</Badge>
          {begun && <Badge tone="accent">{t("draft")}</Badge>}
        </div>
        {partner && (
          <div className="mt-1.5 flex gap-1.5 text-muted text-xs">
            <Users className="mt-px size-3.5 shrink-0" />
            <Partner partner={partner} />
          </div>
        )}
      </div>
      <Button
        variant={begun ? "primary" : "secondary"}
        className="min-h-11"
        data-testid="score"
        onClick={() => showSheet(id)}
      >
        {t(begun ? "continue" : "score")}
        <span className="sr-only">{facts(teacher.name, course)}</span>
      </Button>
    </li>
  );
}
