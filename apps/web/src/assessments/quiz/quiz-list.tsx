import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { useKeywordList } from "../use-assessments";
import { QuizAction } from "./quiz-action";

export function QuizList(): ReactNode {
  const t = useTranslations("assessments.quiz");
  const { text, day, facts } = useFormat();
  const named = useKeywordList();
  const { today } = useSession();
  const query = useQuery(useTRPC().quiz.list.queryOptions(undefined, { staleTime: 0 }));
  return (
    <Card title={t("title")} description={t("description")} data-testid="quizzes">
      <QueryView query={query} isEmpty={(quizzes) => quizzes.length === 0} empty={<EmptyState title={t("none")} />}>
        {(quizzes) => (
          <ul className="divide-y">
            {quizzes.map((quiz) => {
              const { id, title, keywords, latest } = quiz;
              const tested = named(keywords) || t("practice");
              const waits = latest && latest.status !== "open" && latest.retakeOn > today;
              return (
                <li key={id} className="flex min-h-14 items-center gap-3 py-2" data-testid={`quiz-${id}`}>
                  <div className="wrap-anywhere min-w-0 grow">
                    <p className="font-medium">{text(title)}</p>
                    <p className="text-muted text-xs">
                      {facts(
                        tested !== text(title) && tested,
                        latest?.status === "lapsed" && t("unfinished"),
                        waits && t("retakeOn", { day: day(latest.retakeOn) }),
                      )}
                    </p>
                  </div>
                  {latest?.status === "marked" && (
                    <Link href={`/assessments/quizzes/${latest.id}`} className="link shrink-0">
                      {t("result")}
                    </Link>
                  )}
                  <QuizAction quiz={quiz} />
                </li>
              );
            })}
          </ul>
        )}
      </QueryView>
    </Card>
  );
}
