import type { Answers, Form } from "@teachline/domain/form/form";
import { GivenAnswers } from "@teachline/form-ui/given-answers";
import { useFormLanguage } from "@teachline/form-ui/language-switch";
import { useLocale } from "next-intl";
import type { ReactNode } from "react";

type AnswerListProps = { instrument: Form; answers: Answers; marks?: Record<string, boolean> };

/** The answered items of a saved form, with a quiz's marks. */
export function AnswerList({ instrument, answers, marks }: AnswerListProps): ReactNode {
  const locale = useLocale();
  const [language] = useFormLanguage(instrument, locale);
  return <GivenAnswers form={instrument} answers={answers} marks={marks} language={language} locale={locale} />;
}
