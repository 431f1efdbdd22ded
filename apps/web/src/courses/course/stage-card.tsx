import { type ActivityKind, STAGE_OF } from "@teachline/domain/activity/activity";
import { Plus } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ShareBar } from "@/cohorts/share-bar";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import type { Course } from "../with-course";
import { OpenButton, StateBadge } from "./activity-controls";
import { participation } from "./stage-figures";

/** Older closed activities fold away. */
const RECENT = 5;

export function StageCard({
  course,
  kind,
  onNew,
}: {
  course: Course;
  kind: ActivityKind;
  onNew: () => void;
}): ReactNode {
  const t = useTranslations("courses");
  const stageName = useTranslations("common.stages");
  const format = useFormat();
  const [unfolded, setUnfolded] = useState(false);
  const all = course.activities.filter((one) => one.kind === kind);
  const shown = all.filter((one, index) => unfolded || one.state !== "closed" || index >= all.length - RECENT);
  const stage = STAGE_OF[kind];
  return (
    <Card
      id={stage}
      title={stageName(stage)}
      actions={
        !course.past && (
          <Button size="small" onClick={onNew} data-testid={`new-${kind}`}>
            <Plus />
            {t(`new.${kind}`)}
          </Button>
        )
      }
    >
      {all.length === 0 && (
        <p className="text-muted">{course.past ? t("course.run", { count: 0 }) : t(`about.${kind}`)}</p>
      )}
      {shown.length < all.length && (
        <Button size="small" variant="ghost" className="mb-2" onClick={() => setUnfolded(true)}>
          {t("course.earlier", { count: all.length - shown.length })}
        </Button>
      )}
      <ul>
        {shown.map((one) => (
          <Row
            key={one.id}
            title={
              <Link href={`/courses/${course.id}/${one.id}`} className="link" data-testid="activity-link">
                {one.title}
              </Link>
            }
            badge={<StateBadge state={one.state} />}
            note={format.facts(
              kind !== "poll" && t("bank.count", { count: one.questions }),
              one.dueOn && t("due", { day: format.day(one.dueOn) }),
              one.shareRight !== null && t("shareRight", { share: format.percent(one.shareRight) }),
            )}
            responses={one.state === "draft" ? null : one.responses}
            size={course.classSize}
          >
            <OpenButton activity={one} past={course.past} size="small" />
          </Row>
        ))}
      </ul>
    </Card>
  );
}

export function FeedbackCard({ course }: { course: Course }): ReactNode {
  const t = useTranslations("courses");
  const stageName = useTranslations("common.stages");
  const format = useFormat();
  const teacherId = useSession().person.id;
  return (
    <Card id="feedback" title={stageName("feedback")}>
      {course.feedback.length === 0 && <p className="text-muted">{t("about.feedback")}</p>}
      <ul>
        {course.feedback.map(({ campaignId, title, closed, closesOn, responses, expected }) => (
          <Row
            key={campaignId}
            title={title}
            badge={<StateBadge state={closed ? "closed" : "open"} />}
            note={closed ? "" : t("course.untilClosed", { day: format.day(closesOn) })}
            responses={responses}
            size={expected}
          >
            {closed && (
              <ButtonLink
                size="small"
                className="min-w-20"
                data-testid="feedback-report"
                href={`/feedback?campaign=${campaignId}&teacher=${teacherId}&course=${encodeURIComponent(course.name)}`}
              >
                {t("course.report")}
              </ButtonLink>
            )}
          </Row>
        ))}
      </ul>
    </Card>
  );
}

type RowProps = {
  title: ReactNode;
  badge: ReactNode;
  note: string;
  responses: number | null;
  size: number;
  children: ReactNode;
};

function Row({ title, badge, note, responses, size, children }: RowProps): ReactNode {
  const t = useTranslations("courses");
  return (
    <li className="flex flex-wrap items-center gap-x-5 gap-y-2 border-t py-3 last:pb-0" data-testid="activity">
      <div className="min-w-0 grow basis-full sm:basis-48">
        <p className="wrap-anywhere font-medium">{title}</p>
        <p className="mt-1 flex flex-wrap items-center gap-2 text-muted text-xs">
          {badge}
          {note}
        </p>
      </div>
      <div className="w-32 text-muted text-xs tabular-nums max-sm:grow">
        {responses !== null && (
          <>
            {t("answered", { responses, size })}
            <ShareBar share={participation(responses, size)} className="mt-1" />
          </>
        )}
      </div>
      <div className="flex min-w-20 flex-col gap-2">{children}</div>
    </li>
  );
}
