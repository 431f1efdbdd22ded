import { useQuery } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { BacktestTable } from "./backtest-table";
import { BiasCard } from "./bias-card";
import { Curves } from "./curves";
import { ProgressBar } from "./progress-bar";
import { BUSY_MS, isActive, type ListedRun, type Run } from "./use-models";

/** About how far a run has come when each stage begins. */
const SHARES: Record<NonNullable<Run["progress"]>["stage"], number> = {
  reading: 0.05,
  severities: 0.1,
  filter: 0.15,
  graph: 0.4,
  "testing-tracer": 0.6,
  features: 0.7,
  network: 0.8,
  "testing-forecaster": 0.9,
  measuring: 0.95,
};

export function RunView({ run }: { run: ListedRun | undefined }): ReactNode {
  const t = useTranslations("models.run");
  if (run) return <StoredRun listed={run} />;
  return (
    <Card>
      <EmptyState icon={FlaskConical} title={t("none")}>
        {t("noneHint")}
      </EmptyState>
    </Card>
  );
}

function StoredRun({ listed }: { listed: ListedRun }): ReactNode {
  const t = useTranslations("models");
  const format = useFormat();
  const query = useQuery(
    useTRPC().models.run.queryOptions(
      { runId: listed.id },
      { refetchInterval: ({ state: { data } }) => (data && isActive(data) ? BUSY_MS : false) },
    ),
  );
  const report = query.data?.report;
  return (
    <>
      <Card
        id="run"
        data-testid="run"
        title={t("run.title", { id: listed.id })}
        description={format.facts(format.instant(listed.at), t(`triggers.${listed.trigger}`))}
      >
        <QueryView query={query}>
          {(run) => (
            <div className="flex flex-col gap-6">
              <State run={run} />
              {report && (
                <div className="grid gap-x-10 gap-y-6 xl:grid-cols-2">
                  <BacktestTable part="tracer" run={report} />
                  <BacktestTable part="forecaster" run={report} />
                </div>
              )}
              {run.progress && <Curves curves={run.progress.curves} />}
            </div>
          )}
        </QueryView>
      </Card>
      {report && <BiasCard report={report} />}
    </>
  );
}

function State({ run: { status, progress } }: { run: Run }): ReactNode {
  const t = useTranslations("models");
  const format = useFormat();
  if (status === "finished") return null;
  if (status === "failed" || status === "cancelled") {
    return <Notice tone={status === "failed" ? "warning" : "neutral"}>{t(`run.${status}`)}</Notice>;
  }
  const label = progress
    ? format.facts(
        t(`stages.${progress.stage}`),
        progress.teachers ? t("run.read", { teachers: progress.teachers }) : null,
      )
    : t("run.starting");
  return <ProgressBar testId="training-progress" label={label} share={progress ? SHARES[progress.stage] : 0} />;
}
