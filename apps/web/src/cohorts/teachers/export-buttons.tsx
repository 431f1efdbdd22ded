import type { FrameworkId } from "@teachline/domain/frameworks";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { TableDownload } from "@/ui/table-download";
import type { Overview } from "../overview";

export function ExportButtons({ overview, framework }: { overview: Overview; framework: FrameworkId }): ReactNode {
  const t = useTranslations("cohorts.export");
  const format = useFormat();
  const client = useTRPCClient();
  const { today } = useSession();
  const { unit, period } = overview;
  return (
    <div className="mt-4 flex flex-wrap items-center gap-2 border-t pt-4 print:hidden">
      <p className="min-w-0 grow basis-72 text-muted text-xs">
        {t("scope", { unit: unit.name, day: format.day(period.to) })}
      </p>
      <TableDownload
        label={t("scores")}
        data-testid="export-scores"
        name={`${unit.name}-scores-${period.to}`}
        table={() => client.export.scores.mutate({ unitId: unit.id, framework, asOf: period.to })}
      />
      <TableDownload
        label={t("evidence")}
        data-testid="export-evidence"
        name={`${unit.name}-evidence-${today}`}
        table={() => client.export.evidence.mutate({ unitId: unit.id })}
      />
    </div>
  );
}
