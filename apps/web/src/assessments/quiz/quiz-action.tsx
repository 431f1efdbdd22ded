import { useMutation } from "@tanstack/react-query";
import { QUIZ_RULES } from "@teachline/domain/assessment";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { ButtonLink } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";

/** Starts a quiz once its rules are read, or leads back to the open attempt. Nothing during the wait. */
export function QuizAction({
  quiz: { id, title, keywords, latest },
}: {
  quiz: Outputs["quiz"]["list"][number];
}): ReactNode {
  const t = useTranslations("assessments.quiz");
  const { text, facts } = useFormat();
  const router = useRouter();
  const { today, person } = useSession();
  const start = useMutation(
    useTRPC().quiz.start.mutationOptions({ onSuccess: (attempt) => router.push(`/assessments/quizzes/${attempt.id}`) }),
  );
  if (latest?.status === "open") {
    return (
      <ButtonLink href={`/assessments/quizzes/${latest.id}`} variant="primary" size="small" data-testid="resume-quiz">
        {t("resume")}
      </ButtonLink>
    );
  }
  if (latest && latest.retakeOn > today) return null;

  function terms(): string[] {
    if (person.roles.includes("administrator")) return [t("rules.administrator")];
    if (keywords.length === 0) return [t("practice")];
    return [t("rules.marking"), t("rules.top", QUIZ_RULES), t("rules.readers")];
  }
  const label = t(latest ? "retake" : "start");
  return (
    <ConfirmButton
      size="small"
      label={label}
      aria-label={facts(label, text(title))}
      title={t("named", { title: text(title) })}
      testId="start-quiz"
      mutation={{ error: start.error, isPending: start.isPending || start.isSuccess }}
      onConfirm={() => start.mutate({ id })}
    >
      <ul className="flex list-disc flex-col gap-2 pl-5">
        <li>{t("rules.time", QUIZ_RULES)}</li>
        {terms().map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
    </ConfirmButton>
  );
}
