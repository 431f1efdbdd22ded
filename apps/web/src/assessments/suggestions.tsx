import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { QuizAction } from "./quiz/quiz-action";
import { useKeywordList } from "./use-assessments";

export function Suggestions(): ReactNode {
  const t = useTranslations("assessments.suggest");
  const trpc = useTRPC();
  const named = useKeywordList();
  const query = useQuery(trpc.assessment.suggestions.queryOptions());
  const quizzes = useQuery(trpc.quiz.list.queryOptions()).data;
  return (
    <Card title={t("title")} description={t("description")}>
      <QueryView query={query} isEmpty={(found) => found.length === 0} empty={<p>{t("none")}</p>}>
        {(found) => (
          <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
            {found.map(({ keyword, selfRated }) => {
              const quiz = quizzes?.find(({ keywords, latest }) => !latest && keywords.includes(keyword));
              return (
                <li
                  key={keyword}
                  className="flex flex-wrap items-center gap-2 rounded-lg border p-3"
                  data-testid="suggestion"
                >
                  <div className="min-w-0 grow basis-32">
                    <p className="font-medium">{named([keyword])}</p>
                    <p className="text-muted text-xs">{t(selfRated ? "selfRated" : "unrated")}</p>
                  </div>
                  {quiz ? (
                    <QuizAction quiz={quiz} />
                  ) : (
                    <ButtonLink
                      size="small"
                      href={`/assessments/submit?keyword=${keyword}`}
                      aria-label={`${t("submit")}: ${named([keyword])}`}
                    >
                      {t("submit")}
                    </ButtonLink>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </QueryView>
    </Card>
  );
}
