import { isMarked } from "@teachline/domain/activity/activity";
import { wording } from "@teachline/domain/activity/question";
import { itemsOf } from "@teachline/domain/form/form";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Headline, Headlines } from "@/levels/headline";
import { Card } from "@/ui/card";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { participation } from "../course/stage-figures";
import type { Results } from "../with-course";
import { AnswerBars } from "./answer-bars";
import { barsOf } from "./bars";
import { ItemAnswers } from "./item-answers";

export function ResultsCards({ results }: { results: Results }): ReactNode {
  const t = useTranslations("courses");
  const [format, client] = [useFormat(), useTRPCClient()];
  const { responses, classSize, tally, shareRight } = results;
  const items = itemsOf(results.form);

  async function answers(): Promise<Sheet> {
    const whole = await client.activity.read.query({ activityId: results.id, whole: true });
    return {
      columns: (
        ["number", "question", "answered", "answeredRight", "option", "answer", "isRight", "responses"] as const
      ).map((name) => t(`columns.${name}`)),
      rows: items.flatMap((item, index) => {
        const { answered = 0, right = 0 } = whole.tally.items[index] ?? {};
        return barsOf(item, index, whole).map((bar) => [
          index + 1,
          wording(item.text),
          answered,
          isMarked(item) ? right : null,
          bar.name,
          item.type === "number" ? Number(bar.text) : bar.text,
          bar.right ? "✓" : null,
          bar.count,
        ]);
      }),
    };
  }

  return (
    <>
      <Headlines>
        <Headline label={t("columns.responses")} value={responses} format={format.count} testId="responses" />
        <Headline
          label={t("results.participation")}
          value={participation(responses, classSize)}
          format={format.percent}
        >
          {t("list.students", { count: classSize })}
        </Headline>
        {shareRight !== null && (
          <Headline label={t("results.right")} value={shareRight} format={format.percent} testId="share-right" />
        )}
      </Headlines>
      {results.kind === "quiz" && (
        <Card
          title={t("results.scores")}
          actions={
            <TableDownload
              name="quiz-scores"
              data-testid="download-scores"
              table={() => ({
                columns: [t("columns.score"), t("columns.responses")],
                rows: tally.scores.map((count, score) => [score, count]),
              })}
            />
          }
        >
          <AnswerBars
            total={responses}
            bars={tally.scores
              .map((count, score) => ({
                name: "",
                text: t("results.score", { score, total: items.length }),
                count,
                right: false,
              }))
              .reverse()}
          />
        </Card>
      )}
      <Card title={t("results.byQuestion")} actions={<TableDownload name="activity-answers" table={answers} />}>
        <ol className="flex flex-col gap-6">
          {items.map((item, index) => {
            const { answered = 0, right = 0 } = tally.items[index] ?? {};
            return (
              <li key={item.id} data-testid="question-results">
                <h3 className="wrap-anywhere whitespace-pre-line font-medium">
                  {items.length > 1 && `${index + 1}. `}
                  {wording(item.text)}
                </h3>
                <p className="mb-2 text-muted text-xs">
                  {format.facts(
                    t(`question.types.${item.type}`),
                    t("results.answers", { count: answered }),
                    isMarked(item) && answered > 0 && t("shareRight", { share: format.percent(right / answered) }),
                  )}
                </p>
                <ItemAnswers item={item} index={index} results={results} />
              </li>
            );
          })}
        </ol>
      </Card>
    </>
  );
}
