import { OPTION_LETTERS, type Question } from "@teachline/domain/activity/question";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";

export function QuestionLine({ question, topic }: { question: Question; topic: string }): ReactNode {
  const t = useTranslations("courses.question");
  const format = useFormat();
  const { type, text, options, correct } = question;
  const names = options.map((_, index) => (type === "rating" ? String(index + 1) : OPTION_LETTERS.charAt(index)));
  return (
    <span className="wrap-anywhere flex min-w-0 grow flex-col gap-0.5">
      <span className="whitespace-pre-line font-medium">{text}</span>
      <span className="flex flex-wrap gap-x-4">
        {names.map((name, index) => (
          <span key={name} className={clsx(correct.includes(index) ? "font-medium text-positive" : "text-muted")}>
            {name}. {options[index]}
            {correct.includes(index) && <Check role="img" aria-label={t("right")} className="ml-1 inline size-3.5" />}
          </span>
        ))}
      </span>
      <span className="text-muted text-xs">{format.facts(t(`types.${type}`), topic)}</span>
    </span>
  );
}
