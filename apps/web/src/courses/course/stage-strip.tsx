import { ACTIVITY_KINDS, STAGE_OF } from "@teachline/domain/activity/activity";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ShareBar } from "@/cohorts/share-bar";
import { useFormat } from "@/i18n/use-format";
import { MovingNumber } from "@/levels/moving-number";
import { Card } from "@/ui/card";
import { type Sheet, TableDownload } from "@/ui/table-download";
import type { Course } from "../with-course";
import { participation, stageFigures } from "./stage-figures";

export function StageStrip({ course }: { course: Course }): ReactNode {
  const t = useTranslations("courses");
  const stageName = useTranslations("common.stages");
  const format = useFormat();
  const { classSize } = course;
  const latest = course.feedback.at(-1);
  const stages = [
    ...ACTIVITY_KINDS.map((kind) => {
      const figures = stageFigures(
        course.activities.filter((one) => one.kind === kind),
        classSize,
      );
      const right = figures.shareRight !== null && t("shareRight", { share: format.percent(figures.shareRight) });
      return {
        stage: STAGE_OF[kind],
        share: figures.participation,
        note: format.facts(t("course.run", { count: figures.run }), right),
      };
    }),
    {
      stage: "feedback" as const,
      share: latest ? participation(latest.responses, latest.expected) : null,
      note: latest
        ? t("answered", { responses: latest.responses, size: latest.expected })
        : t("course.run", { count: 0 }),
    },
  ];

  const percent = (share: number | null): number | null => (share === null ? null : Math.round(1000 * share) / 10);
  const table = (): Sheet => ({
    columns: (["stage", "title", "state", "due", "responses", "size", "participation", "right"] as const).map((name) =>
      t(`columns.${name}`),
    ),
    rows: [
      ...ACTIVITY_KINDS.flatMap((kind) => course.activities.filter((one) => one.kind === kind)).map((one) => [
        stageName(STAGE_OF[one.kind]),
        one.title,
        t(`states.${one.state}`),
        one.dueOn,
        one.responses,
        classSize,
        one.state === "draft" ? null : percent(participation(one.responses, classSize)),
        percent(one.shareRight),
      ]),
      ...course.feedback.map((one) => [
        stageName("feedback"),
        one.title,
        t(one.closed ? "states.closed" : "states.open"),
        one.closesOn,
        one.responses,
        one.expected,
        percent(participation(one.responses, one.expected)),
        null,
      ]),
    ],
  });

  return (
    <Card
      title={t("course.participation")}
      description={t("course.participationNote")}
      actions={<TableDownload name="course-activities" table={table} />}
    >
      <ol className="grid grid-cols-2 gap-x-6 gap-y-5 sm:grid-cols-5">
        {stages.map(({ stage, share, note }) => (
          <li key={stage} className="flex flex-col gap-1.5">
            <a href={`#${stage}`} className="self-start font-medium hover:underline">
              {stageName(stage)}
            </a>
            {share === null ? (
              <span className="text-3xl text-muted">–</span>
            ) : (
              <MovingNumber
                value={share}
                format={format.percent}
                testId={`participation-${stage}`}
                className="font-semibold text-3xl tabular-nums tracking-tight"
              />
            )}
            <ShareBar share={share ?? 0} />
            <span className="text-muted text-xs">{note}</span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
