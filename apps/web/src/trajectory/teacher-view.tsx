import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Sprout } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { errorData } from "@/api/errors";
import { useTRPC } from "@/api/trpc";
import { RecordOf } from "@/audit/record-of";
import { RequestNotice } from "@/forms/self-assessment/request-notice";
import { useFormat } from "@/i18n/use-format";
import { FrameworkSwitch, useFramework } from "@/levels/framework-switch";
import { Headlines } from "@/levels/headline";
import { CatchingUp } from "@/live/catching-up";
import { LiveStatus } from "@/live/live-status";
import { useLive } from "@/live/use-live";
import { ReportLink } from "@/reports/report-link";
import { useSession } from "@/session/use-session";
import { DeadEnd } from "@/shell/dead-end";
import { GrowthCards } from "@/training/plan/growth-cards";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { EmptyState, Skeleton } from "@/ui/states";
import { EvidenceCard } from "./evidence/evidence-card";
import { KeywordsCard } from "./keywords/keywords-card";
import { LevelHeadlines } from "./level-headlines";
import { TimelineCard } from "./timeline/timeline-card";
import { WhyCard } from "./why/why-card";

function Loading(): ReactNode {
  return (
    <div className="grid gap-5">
      <Skeleton className="h-14 max-w-xs" />
      <Skeleton className="h-9 max-w-sm" />
      <Headlines>
        <Skeleton className="h-56" />
        <Skeleton className="h-56" />
        <Skeleton className="h-56" />
      </Headlines>
      <Skeleton className="h-96" />
    </div>
  );
}

function NoLevels({ own }: { own: boolean }): ReactNode {
  const t = useTranslations("trajectory.empty");
  const action = own && (
    <ButtonLink href="/self-assessment" variant="primary">
      {t("start")}
    </ButtonLink>
  );
  return (
    <EmptyState icon={Sprout} title={t("title")} action={action} testId="no-levels">
      {t(own ? "own" : "other")}
    </EmptyState>
  );
}

/** One teacher's levels, timeline, keywords and evidence, for themselves or for whoever may follow them. */
export function TeacherView({ teacherId }: { teacherId: number }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const trpc = useTRPC();
  const own = useSession().person.id === teacherId;
  const [framework] = useFramework();
  const input = { teacherId, framework: framework.id };
  const query = useQuery(trpc.teacher.levels.queryOptions(input, { placeholderData: keepPreviousData }));
  const { connected } = useLive(`teacher:${teacherId}`, [trpc.teacher.pathFilter()]);

  if (errorData(query.error)?.code === "NOT_FOUND") return <DeadEnd kind="no-teacher" />;
  return (
    <QueryView query={query} skeleton={<Loading />}>
      {(levels) => {
        const { name, staffId, unit } = levels.teacher;
        const asOf = t("trajectory.asOf", { day: format.day(levels.today) });
        const model = levels.modelId !== null && t("models.computedBy", { id: levels.modelId });
        return (
          <RecordOf value={{ of: "view.levels", personIds: [teacherId] }}>
            <PageHeader
              title={own ? t("shell.pages.trajectory") : name}
              description={format.facts(own ? name : staffId, unit, asOf, model)}
              actions={
                <>
                  <LiveStatus connected={connected} />
                  <ReportLink kind="teacher" id={teacherId} />
                </>
              }
            />
            {own && <RequestNotice />}
            <FrameworkSwitch />
            <CatchingUp active={levels.catchingUp} />
            <LevelHeadlines levels={levels} />
            {levels.dimensions.some(({ estimate }) => estimate) && (
              <p className="-mt-2 text-muted text-xs">
                {format.sentences(
                  t("trajectory.levels.reading"),
                  levels.dimensions.some(({ change }) => change !== null) &&
                    t("trajectory.levels.changeFrom", { day: format.day(levels.comparedWith) }),
                )}
              </p>
            )}
            <TimelineCard input={input} levels={levels} empty={<NoLevels own={own} />} />
            <WhyCard input={input} levels={levels} />
            <GrowthCards teacherId={teacherId} own={own} />
            <KeywordsCard teacherId={teacherId} />
            <EvidenceCard input={input} rated={levels.dimensions.some(({ ratedOn }) => ratedOn)} />
          </RecordOf>
        );
      }}
    </QueryView>
  );
}
