import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Question, toQuestion } from "@teachline/domain/activity/question";
import { type Outputs, useTRPC } from "@/api/trpc";

export type Filed = Outputs["questionBank"]["list"][number] & { question: Question };

const withQuestions = (bank: Outputs["questionBank"]["list"]): Filed[] =>
  bank.map((filed) => ({ ...filed, question: toQuestion(filed.item) }));

export function useBank(): UseQueryResult<Filed[], unknown> {
  return useQuery({ ...useTRPC().questionBank.list.queryOptions(), select: withQuestions });
}

export function topicsOf(bank: Filed[]): string[] {
  return [...new Set(bank.map(({ topic }) => topic).filter(Boolean))].sort(
    new Intl.Collator("zh-Hans", { numeric: true }).compare,
  );
}

/** An empty topic stands for all. */
export function searchBank(bank: Filed[], { topic, search }: { topic: string; search: string }): Filed[] {
  const words = search.toLowerCase().split(/\s+/);
  return bank.filter((filed) => {
    const text = [filed.topic, filed.question.text, ...filed.question.options].join("\n").toLowerCase();
    return (!topic || filed.topic === topic) && words.every((word) => text.includes(word));
  });
}
