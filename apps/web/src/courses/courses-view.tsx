import { useQuery } from "@tanstack/react-query";
import { BookOpen, Library, Plus } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button, ButtonLink } from "@/ui/button";
import { CARD_SURFACE, Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { AddCourseForm } from "./add-course-form";

type Listed = Outputs["course"]["list"];

export function CoursesView(): ReactNode {
  const t = useTranslations("courses.list");
  const query = useQuery(useTRPC().course.list.queryOptions());
  const [adding, setAdding] = useState(false);
  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("description")}
        actions={
          <>
            <ButtonLink href="/courses/questions" data-testid="question-bank">
              <Library />
              {t("bank")}
            </ButtonLink>
            <Button onClick={() => setAdding(true)} data-testid="add-course">
              <Plus />
              {t("add")}
            </Button>
          </>
        }
      />
      <QueryView query={query}>
        {(courses) => (
          <>
            {courses.every((course) => course.past) && (
              <Card>
                <EmptyState icon={BookOpen} title={t("none")}>
                  {t("noneNext")}
                </EmptyState>
              </Card>
            )}
            {[...new Set(courses.map(({ term }) => term.start))].map((start) => (
              <TermCourses key={start} courses={courses.filter(({ term }) => term.start === start)} />
            ))}
          </>
        )}
      </QueryView>
      <Dialog open={adding} onClose={() => setAdding(false)} title={t("add")}>
        <AddCourseForm onDone={() => setAdding(false)} />
      </Dialog>
    </>
  );
}

function TermCourses({ courses }: { courses: Listed }): ReactNode {
  const t = useTranslations("courses.list");
  const format = useFormat();
  const [first] = courses;
  if (!first) return null;
  return (
    <section className="flex flex-col gap-3">
      <h2 className="font-semibold text-base">{format.facts(format.term(first.term), first.past && t("past"))}</h2>
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 xl:grid-cols-3">
        {courses.map((course) => (
          <li key={course.id} className="grid">
            <Link
              href={`/courses/${course.id}`}
              data-testid="course"
              className={`${CARD_SURFACE} flex flex-col gap-1 hover:border-accent`}
            >
              <span className="wrap-break-word font-semibold text-base">{course.name}</span>
              <span className="wrap-break-word text-muted">
                {format.facts(course.className, t("students", { count: course.classSize }))}
              </span>
              <span className="mt-auto flex flex-wrap items-center gap-2 pt-3 text-muted text-xs">
                {course.open > 0 && <Badge tone="positive">{t("open", { count: course.open })}</Badge>}
                {course.origin !== "table" && <Badge>{t(course.origin)}</Badge>}
                {t("counts", { activities: course.activities, responses: course.responses })}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
