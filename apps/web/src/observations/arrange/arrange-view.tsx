import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { termOf } from "@teachline/domain/terms";
import { CalendarPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Button, ButtonLink } from "@/ui/button";
import { CARD_SURFACE, Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { Segmented } from "@/ui/segmented";
import { EmptyState } from "@/ui/states";
import type { Scope } from "../unit-scope";
import { AssignForm } from "./assign-form";
import { AssignmentsCard } from "./assignments-card";
import { assignedIn, ObserversProgress, type Progress, TeachersProgress } from "./progress-cards";

const LISTS = ["assignments", "teachers", "observers"] as const;

/** A head's term: how far it has come, what is overdue, and assigning more. */
export function ArrangeView({ scope }: { scope: Scope }): ReactNode {
  const t = useTranslations("observations.arrange");
  const { person, today, termStartMonths } = useSession();
  const [filters, setFilters] = useUrlFilters({ by: "assignments", page: "1", search: "" });
  const list = oneOf(filters.by, LISTS) ?? "assignments";
  const [assigning, setAssigning] = useState(false);
  const query = useQuery(useTRPC().observation.progress.queryOptions(scope, { placeholderData: keepPreviousData }));
  const term = termOf(scope.term, termStartMonths);
  const assign = term.end >= today && (
    <Button variant="primary" data-testid="assign" onClick={() => setAssigning(true)}>
      <CalendarPlus />
      {t("assign")}
    </Button>
  );

  function body(progress: Progress): ReactNode {
    if (progress.teachers === 0) {
      const action = person.roles.includes("administrator") && (
        <ButtonLink href="/data">{t("importTeaching")}</ButtonLink>
      );
      return (
        <Card>
          <EmptyState icon={CalendarPlus} title={t("noTeaching")} action={action}>
            {t("noTeachingText")}
          </EmptyState>
        </Card>
      );
    }
    if (assignedIn(progress) === 0) {
      return (
        <Card>
          <EmptyState icon={CalendarPlus} title={t("none")} action={assign}>
            {assign && t("noneText", { count: progress.teachers })}
          </EmptyState>
        </Card>
      );
    }
    return (
      <>
        <Totals progress={progress} />
        {progress.stranded > 0 && <Notice tone="warning">{t("stranded", { count: progress.stranded })}</Notice>}
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Segmented
            label={t("by")}
            testId="by"
            options={LISTS.map((value) => ({ value, label: t(`lists.${value}`) }))}
            value={list}
            onChange={(by) => setFilters({ by, page: undefined, search: undefined })}
          />
          {assign}
        </div>
        {list === "assignments" && <AssignmentsCard scope={scope} totals={progress} />}
        {list === "teachers" && <TeachersProgress scope={scope} />}
        {list === "observers" && <ObserversProgress scope={scope} />}
      </>
    );
  }

  return (
    <>
      <QueryView query={query}>{body}</QueryView>
      <Dialog open={assigning} onClose={() => setAssigning(false)} title={t("assign")} wide>
        <AssignForm scope={scope} term={term} quota={query.data?.quota ?? 1} onDone={() => setAssigning(false)} />
      </Dialog>
    </>
  );
}

function Totals({ progress }: { progress: Progress }): ReactNode {
  const t = useTranslations("observations.arrange.totals");
  const { count } = useFormat();
  const figures = {
    met: t("of", { part: progress.met, whole: progress.withQuota }),
    done: count(progress.done),
    open: count(progress.open + progress.stranded),
    overdue: count(progress.overdue),
  };
  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">
      {(["met", "done", "open", "overdue"] as const).map((name) => (
        <div key={name} className={CARD_SURFACE}>
          <dt className="font-medium">{t(name)}</dt>
          <dd
            className="mt-1 font-semibold text-2xl tabular-nums tracking-tight sm:text-3xl"
            data-testid={`total-${name}`}
          >
            {figures[name]}
          </dd>
        </div>
      ))}
    </dl>
  );
}
