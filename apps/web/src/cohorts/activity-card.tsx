import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useFormatter, useNow, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { SourceIcon } from "@/levels/source-icon";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { EmptyState, Skeleton } from "@/ui/states";
import { TeacherLink } from "./teacher-link";

const MINUTE_MS = 60_000;

function Arrival({ arrival, now }: { arrival: Outputs["cohort"]["activity"][number]; now: Date }): ReactNode {
  const { teacherId, teacherName, unit, source, day, receivedAtMs } = arrival;
  const t = useTranslations();
  const format = useFormat();
  const { relativeTime } = useFormatter();
  const { today } = useSession();
  const received = new Date(receivedAtMs);
  return (
    <li className="flex items-center gap-2.5 py-1.5">
      <SourceIcon source={source} />
      <div className="wrap-anywhere min-w-0 grow">
        <p className="flex items-baseline justify-between gap-2">
          <TeacherLink id={teacherId} name={teacherName} />
          <time
            dateTime={received.toISOString()}
            title={format.instant(received)}
            className="shrink-0 text-muted text-xs"
          >
            {now.getTime() - receivedAtMs < MINUTE_MS
              ? t("cohorts.activity.justNow")
              : relativeTime(received, { now, style: "narrow" })}
          </time>
        </p>
        <p className="text-muted text-xs">
          {format.facts(t(`common.sources.${source}`), day !== today && format.day(day), unit)}
        </p>
      </div>
    </li>
  );
}

export function ActivityCard({ unitId, className }: { unitId: number; className?: string }): ReactNode {
  const t = useTranslations("cohorts.activity");
  const query = useQuery(useTRPC().cohort.activity.queryOptions({ unitId }));
  const now = useNow({ updateInterval: MINUTE_MS / 2 });
  return (
    // Beside other cards, it takes their height and scrolls.
    <Card
      title={t("title")}
      description={t("description")}
      data-testid="activity"
      className={clsx("xl:overflow-y-auto xl:contain-size", className)}
    >
      <QueryView
        query={query}
        skeleton={<Skeleton className="h-96" />}
        isEmpty={(arrivals) => arrivals.length === 0}
        empty={<EmptyState title={t("empty")}>{t("emptyNext")}</EmptyState>}
      >
        {(arrivals) => (
          <ol className="-my-1.5 grid gap-x-8 max-sm:*:nth-[n+7]:hidden sm:grid-cols-2 xl:grid-cols-1">
            {arrivals.map((arrival) => (
              <Arrival key={`${arrival.teacherId} ${arrival.source} ${arrival.day}`} arrival={arrival} now={now} />
            ))}
          </ol>
        )}
      </QueryView>
    </Card>
  );
}
