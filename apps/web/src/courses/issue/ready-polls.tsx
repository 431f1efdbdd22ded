import { type Question, RATING_POINTS } from "@teachline/domain/activity/question";
import { Zap } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";

/** Polls that open with one click, for a question that is spoken or on a slide. */
export function ReadyPolls({
  onPick,
  disabled,
}: {
  onPick: (question: Question) => void;
  disabled: boolean;
}): ReactNode {
  const t = useTranslations("courses.ready");
  const polls = [
    { id: "letters", type: "single", options: [..."ABCD"] },
    { id: "yesNo", type: "single", options: [t("yes"), t("no")] },
    { id: "followed", type: "rating", options: RATING_POINTS[useLocale()] },
    { id: "unclear", type: "text", options: [] },
  ] satisfies (Partial<Question> & { id: "letters" | "yesNo" | "followed" | "unclear" })[];
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-2 border-b pb-4" disabled={disabled}>
      <legend className="mb-1.5 font-medium">{t("title")}</legend>
      {polls.map(({ id, type, options }) => (
        <Button
          key={id}
          size="small"
          data-testid={`ready-${id}`}
          onClick={() => onPick({ type, options, text: t(`${id}.text`), correct: [] })}
        >
          <Zap className="text-accent" />
          {t(`${id}.name`)}
        </Button>
      ))}
    </fieldset>
  );
}
