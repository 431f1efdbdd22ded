import { useMutation } from "@tanstack/react-query";
import { ACTIVITY_KINDS, type ActivityKind } from "@teachline/domain/activity/activity";
import { Presentation, Zap } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { LiveStatus } from "@/live/live-status";
import { BackLink } from "@/ui/back-link";
import { Button, ButtonLink } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { IssueDialog } from "../issue/issue-dialog";
import type { Course } from "../with-course";
import { JoinCard } from "./join-card";
import { FeedbackCard, StageCard } from "./stage-card";
import { StageStrip } from "./stage-strip";

export function CourseView({ course }: { course: Course }): ReactNode {
  const t = useTranslations("courses");
  const [format, router] = [useFormat(), useRouter()];
  const [issuing, setIssuing] = useState<ActivityKind | null>(null);
  const [removing, setRemoving] = useState(false);
  const remove = useMutation(useTRPC().course.remove.mutationOptions({ onSuccess: () => router.replace("/courses") }));
  return (
    <>
      <BackLink href="/courses">{t("list.title")}</BackLink>
      <PageHeader
        title={course.name}
        description={format.facts(
          course.className,
          t("list.students", { count: course.classSize }),
          format.term(course.term),
        )}
        actions={
          !course.past && (
            <>
              <LiveStatus connected={course.connected} />
              <ButtonLink href={`/courses/${course.id}/projector`} data-testid="projector">
                <Presentation />
                {t("projector.title")}
              </ButtonLink>
              <Button variant="primary" onClick={() => setIssuing("poll")} data-testid="quick-poll">
                <Zap />
                {t("projector.quick")}
              </Button>
            </>
          )
        }
      />
      {course.past && <Notice>{t("course.past")}</Notice>}
      {course.origin === "dropped" && <Notice tone="warning">{t("course.dropped")}</Notice>}
      <StageStrip course={course} />
      <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="flex min-w-0 flex-col gap-4 sm:gap-5">
          {ACTIVITY_KINDS.map((kind) => (
            <StageCard key={kind} course={course} kind={kind} onNew={() => setIssuing(kind)} />
          ))}
          <FeedbackCard course={course} />
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          {(!course.past || course.activities.some(({ state }) => state === "open")) && <JoinCard course={course} />}
          <p className="text-muted text-xs">{t("course.privacy")}</p>
          {course.origin !== "table" && (
            <Button variant="danger" onClick={() => setRemoving(true)} data-testid="remove-course">
              {t("course.remove")}
            </Button>
          )}
        </div>
      </div>
      <IssueDialog kind={issuing} courseId={course.id} onClose={() => setIssuing(null)} />
      <ConfirmDialog
        open={removing}
        onClose={() => setRemoving(false)}
        title={t("course.remove")}
        label={t("delete")}
        mutation={remove}
        onConfirm={() => remove.mutate({ courseId: course.id })}
      >
        <p>{t("course.removeNote", { count: course.activities.length })}</p>
      </ConfirmDialog>
    </>
  );
}
