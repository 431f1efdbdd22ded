import { useMutation } from "@tanstack/react-query";
import type { FrameworkId } from "@teachline/domain/frameworks";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { downloadCsv } from "@/browser/download";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/notice";
import type { Overview } from "../overview";

export function ExportButtons({ overview, framework }: { overview: Overview; framework: FrameworkId }): ReactNode {
  const t = useTranslations("cohorts.export");
  const format = useFormat();
  const trpc = useTRPC();
  const { today } = useSession();
  const { unit, period } = overview;
  const scores = useMutation(trpc.export.scores.mutationOptions());
  const evidence = useMutation(trpc.export.evidence.mutationOptions());
  const saveAs = (fileName: string): { onSuccess: (result: { csv: string }) => void } => ({
    onSuccess: ({ csv }) => downloadCsv(`${unit.name}-${fileName}.csv`, csv),
  });

  return (
    <div className="mt-4 flex flex-wrap items-center gap-2 border-t pt-4">
      <p className="min-w-0 grow basis-72 text-muted text-xs">
        {t("scope", { unit: unit.name, day: format.day(period.to) })}
      </p>
      <Button
        size="small"
        data-testid="export-scores"
        pending={scores.isPending}
        onClick={() => scores.mutate({ unitId: unit.id, framework, asOf: period.to }, saveAs(`scores-${period.to}`))}
      >
        {!scores.isPending && <Download />}
        {t("scores")}
      </Button>
      <Button
        size="small"
        data-testid="export-evidence"
        pending={evidence.isPending}
        onClick={() => evidence.mutate({ unitId: unit.id }, saveAs(`evidence-${today}`))}
      >
        {!evidence.isPending && <Download />}
        {t("evidence")}
      </Button>
      <ErrorNotice error={scores.error ?? evidence.error} className="w-full" />
    </div>
  );
}
