import { useQuery } from "@tanstack/react-query";
import type { Answers, Form } from "@teachline/domain/form/form";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { FormFields } from "@/forms/instrument/form-fields";
import { useFormat } from "@/i18n/use-format";
import { BackLink } from "@/ui/back-link";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { StateBadge } from "../course/activity-controls";
import type { Course } from "../with-course";
import { ActivityActions } from "./activity-actions";
import { ResultsCards } from "./results-cards";

export function ActivityView({ course }: { course: Course }): ReactNode {
  const t = useTranslations("courses");
  const format = useFormat();
  const activityId = Number(useParams<{ activityId: string }>().activityId);
  const query = useQuery(useTRPC().activity.read.queryOptions({ activityId }));
  return (
    <>
      <BackLink href={`/courses/${course.id}`}>{format.facts(course.name, course.className)}</BackLink>
      <QueryView query={query}>
        {(results) => (
          <>
            <PageHeader
              title={results.title}
              description={
                <span className="flex flex-wrap items-center gap-2">
                  <StateBadge state={results.state} />
                  {format.facts(
                    t(`kinds.${results.kind}`),
                    results.dueOn && t("due", { day: format.day(results.dueOn) }),
                  )}
                </span>
              }
              actions={<ActivityActions course={course} results={results} />}
            />
            {(results.instructions || results.link) && (
              <Card className="wrap-anywhere flex flex-col gap-2">
                {results.instructions && <p className="whitespace-pre-line">{results.instructions}</p>}
                {results.link && (
                  <a href={results.link} target="_blank" rel="noreferrer" className="link self-start">
                    {results.link}
                  </a>
                )}
              </Card>
            )}
            {results.responses > 0 ? (
              <ResultsCards results={results} />
            ) : (
              <>
                <Notice data-testid="empty">{t(`results.none.${results.state}`, { code: course.joining.code })}</Notice>
                <Preview form={results.form} />
              </>
            )}
          </>
        )}
      </QueryView>
    </>
  );
}

function Preview({ form }: { form: Form }): ReactNode {
  const [answers, setAnswers] = useState<Answers>({});
  return <FormFields form={{ ...form, introduction: undefined }} answers={answers} onChange={setAnswers} />;
}
