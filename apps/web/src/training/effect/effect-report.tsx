import { useQuery } from "@tanstack/react-query";
import { figureCell } from "@teachline/domain/sheet";
import { targetName } from "@teachline/domain/targets";
import { Hourglass } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { FrameworkSwitch, useFramework } from "@/levels/framework-switch";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState, Skeleton } from "@/ui/states";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { DimensionCard } from "./dimension-card";

const LIMITS = ["choice", "events", "observers", "chance"] as const;

function Findings({ report }: { report: Outputs["training"]["effect"] }): ReactNode {
  const t = useTranslations("trainingEffect");
  const format = useFormat();
  const { window, dimensions, leftOut, nextOn } = report;
  const waiting = nextOn && t("waiting", { count: report.waiting, day: format.day(nextOn) });
  if (!window) {
    return waiting ? (
      <EmptyState icon={Hourglass} title={t("verdicts.too-early")} testId="too-early">
        {waiting}
      </EmptyState>
    ) : (
      <EmptyState title={t("nobody")}>{t("nobodyAdvice")}</EmptyState>
    );
  }
  const ends = dimensions.flatMap(({ effect }) => (effect ? [-effect.low, effect.high] : []));
  const reach = 10 * Math.ceil(Math.max(10, ...ends) / 10);
  const sheet = (): Sheet => ({
    columns: [
      t("dimension"),
      t("verdict"),
      t("gain"),
      t("low"),
      t("high"),
      t("groups.participants"),
      t("groups.others"),
      t("rate"),
    ],
    rows: dimensions.map(({ id, verdict, effect, participants, others }) => [
      format.text(targetName(id)),
      t(`verdicts.${verdict}`),
      ...[effect?.gain, effect?.low, effect?.high].map((points) => figureCell(points, 1)),
      participants.compared,
      others.compared,
      figureCell(participants.improvement?.rate, 3),
    ]),
  });
  return (
    <>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <p className="max-w-3xl text-muted">
          {format.sentences(
            t("basis", {
              count: report.participants,
              days: report.windowDays,
              from: format.day(window.from),
              to: format.day(window.to),
            }),
            leftOut > 0 && t("leftOut", { count: leftOut }),
            waiting,
          )}
        </p>
        <TableDownload name="training-effect" table={sheet} />
      </div>
      {window.open && <Notice tone="accent">{t("open", { day: format.day(window.to) })}</Notice>}
      {dimensions.map((dimension) => (
        <DimensionCard key={dimension.id} report={dimension} reach={reach} minPerSide={report.minPerSide} />
      ))}
      <Card title={t("limits.title")}>
        <ul className="max-w-3xl list-disc space-y-1.5 pl-5 marker:text-muted">
          {LIMITS.map((limit) => (
            <li key={limit}>{t(`limits.${limit}`)}</li>
          ))}
        </ul>
      </Card>
    </>
  );
}

export function EffectReport({ unitId, of }: { unitId: number; of: number | string }): ReactNode {
  const [framework] = useFramework();
  const query = useQuery(useTRPC().training.effect.queryOptions({ unitId, of, framework: framework.id }));
  return (
    <>
      <FrameworkSwitch />
      <QueryView query={query} skeleton={<Skeleton className="h-96" />}>
        {(report) => <Findings report={report} />}
      </QueryView>
    </>
  );
}
