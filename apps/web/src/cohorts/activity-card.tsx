import { useQuery } from "@tanstack/react-query";
import type { Source } from "@teachline/domain/evidence";
import { ClipboardCheck, Eye, type LucideIcon, MessagesSquare, Mic, MousePointerClick, UserPen } from "lucide-react";
import { useFormatter, useNow, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { EmptyState, Skeleton } from "@/ui/states";
import { TeacherLink } from "./teacher-link";

const MINUTE_MS = 60_000;

const ICONS: Record<Source, LucideIcon> = {
  self: UserPen,
  observation: Eye,
  assessment: ClipboardCheck,
  interview: Mic,
  feedback: MessagesSquare,
  log: MousePointerClick,
};

function Arrival({ arrival, now }: { arrival: Outputs["cohort"]["activity"][number]; now: Date }): ReactNode {
  const { teacherId, teacherName, unit, source, day, receivedAtMs } = arrival;
  const t = useTranslations();
  const format = useFormat();
  const { relativeTime } = useFormatter();
  const { today } = useSession();
  const received = new Date(receivedAtMs);
  const Icon = ICONS[source];
  return (
    <li className="flex starting:opacity-0 items-start gap-2.5 py-1.5 duration-700 motion-safe:transition-opacity">
      <span className="mt-0.5 rounded-full bg-sunken p-2 text-muted">
        <Icon className="size-3.5" />
      </span>
      <div className="wrap-anywhere min-w-0 grow">
        <p className="flex items-baseline justify-between gap-2">
          <TeacherLink id={teacherId} name={teacherName} />
          <time
            dateTime={received.toISOString()}
            title={format.instant(received)}
            className="shrink-0 text-muted text-xs"
          >
            {now.getTime() - receivedAtMs < MINUTE_MS ? t("cohorts.activity.justNow") : relativeTime(received, now)}
          </time>
        </p>
        <p className="text-muted text-xs">
          {[t(`common.sources.${source}`), day !== today && format.day(day), unit].filter(Boolean).join(" · ")}
        </p>
      </div>
    </li>
  );
}

export function ActivityCard({ unitId }: { unitId: number }): ReactNode {
  const t = useTranslations("cohorts.activity");
  const query = useQuery(useTRPC().cohort.activity.queryOptions({ unitId }));
  const now = useNow({ updateInterval: MINUTE_MS / 2 });
  return (
    <Card title={t("title")} description={t("description")} data-testid="activity">
      <QueryView
        query={query}
        skeleton={<Skeleton className="h-96" />}
        isEmpty={(arrivals) => arrivals.length === 0}
        empty={<EmptyState title={t("empty")}>{t("emptyNext")}</EmptyState>}
      >
        {(arrivals) => (
          <ol className="-my-1.5 grid gap-x-8 sm:grid-cols-2 xl:grid-cols-1">
            {arrivals.map((arrival) => (
              <Arrival key={`${arrival.teacherId} ${arrival.source} ${arrival.day}`} arrival={arrival} now={now} />
            ))}
          </ol>
        )}
      </QueryView>
    </Card>
  );
}
