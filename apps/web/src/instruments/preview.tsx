import { answerProblem, answerTo, shownItems } from "@teachline/domain/form/check-answers";
import { type Answers, type Form, itemsOf } from "@teachline/domain/form/form";
import { tidyTexts } from "@teachline/domain/form/form-texts";
import { keywordRatings } from "@teachline/domain/form/score-answers";
import { useTranslations } from "next-intl";
import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import { FormFields } from "@/forms/instrument/form-fields";
import { TargetName } from "@/levels/target-name";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";

type PreviewProps = { form: Form; language: string; selected?: string | null };

/** An edit can leave an earlier trial answer off the scale or among no options. */
function stillValid(form: Form, answers: Answers): Answers {
  return Object.fromEntries(
    shownItems(form, answers).flatMap((item) => {
      const answer = answers[item.id];
      const typed = item.type === "number" || (item.type === "text" && typeof answer === "string");
      return answer !== undefined && (typed || !answerProblem(item, answerTo(answers, item.id)))
        ? [[item.id, answer]]
        : [];
    }),
  );
}

/** The form as it will be published, in the real renderer, with the keyword ratings that trial answers would give. */
export const Preview = memo(function Preview({ form, language, selected }: PreviewProps): ReactNode {
  const t = useTranslations("instruments.preview");
  const root = useRef<HTMLDivElement>(null);
  const [tried, setTried] = useState<Answers>({});
  const answers = stillValid(form, tried);
  const ratings = keywordRatings(form, answers);
  const shownSelected = shownItems(form, answers).find(({ id }) => id === selected)?.id;

  useEffect(() => {
    const item = shownSelected && root.current?.querySelector(`[data-testid="item-${shownSelected}"]`);
    const scroller = root.current?.closest("[data-scroller]");
    // scrollIntoView would move the page too, from under the editor.
    if (item && scroller)
      scroller.scrollBy({ top: item.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 48 });
  }, [shownSelected]);

  return (
    <div ref={root} className="flex flex-col gap-3" data-testid="preview">
      <div className="flex items-center justify-between gap-3 text-muted text-xs">
        {t("hint")}
        <Button size="small" variant="ghost" data-testid="preview-clear" onClick={() => setTried({})}>
          {t("clear")}
        </Button>
      </div>
      {itemsOf(form).some(({ id }) => id === selected) && !shownSelected && (
        <Notice className="sticky top-0 z-1 text-xs">{t("hidden")}</Notice>
      )}
      <FormFields form={tidyTexts(form)} answers={answers} onChange={setTried} language={language} />
      {ratings.length > 0 && (
        <Card title={t("ratings")} data-testid="preview-ratings">
          <dl className="flex flex-col gap-1">
            {ratings.map(({ target, score, min, max }) => (
              <div key={target} className="flex justify-between gap-3">
                <dt>
                  <TargetName id={target} />
                </dt>
                <dd className="shrink-0 tabular-nums">{t("rating", { score: Number(score.toFixed(2)), min, max })}</dd>
              </div>
            ))}
          </dl>
        </Card>
      )}
    </div>
  );
});
