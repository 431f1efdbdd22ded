import type { ImportKind } from "@teachline/domain/import-plan";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { UndoImport } from "../people/undo-import";
import type { Report } from "./upload";

const LINKS = {
  invite: "/people?invite=everyone",
  campaigns: "/campaigns/new",
  cohorts: "/cohorts",
  feedback: "/feedback",
  training: "/training?view=catalogue",
  waiting: "/data?tab=waiting",
};

const NEXT: Record<ImportKind, keyof typeof LINKS> = {
  roster: "invite",
  teaching: "campaigns",
  scores: "cohorts",
  logs: "cohorts",
  feedback: "feedback",
  questionnaire: "cohorts",
  catalogue: "training",
  training: "training",
  interviews: "cohorts",
};

export function NextSteps({ report, onDone }: { report: Report; onDone: () => void }): ReactNode {
  const t = useTranslations("data.next");
  const { kind, waiting, importId } = report;
  const link = waiting > 0 ? "waiting" : NEXT[kind];
  return (
    <div className="flex flex-wrap items-center gap-2" data-testid="import-next">
      <p className="basis-full text-muted">{t(waiting > 0 ? "waiting" : kind)}</p>
      <ButtonLink variant="primary" href={LINKS[link]} data-testid={`next-${link}`}>
        {t(`links.${link}`)}
      </ButtonLink>
      <Button onClick={onDone} data-testid="next-file">
        {t("another")}
      </Button>
      {importId !== null && <UndoImport importId={importId} onUndone={onDone} />}
    </div>
  );
}
