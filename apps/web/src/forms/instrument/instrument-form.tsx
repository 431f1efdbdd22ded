import { shownItems } from "@teachline/domain/form/check-answers";
import type { Answers, Form as Instrument } from "@teachline/domain/form/form";
import { countAnswers, hasProblems } from "@teachline/form-ui/answers";
import { FINISH_ANCHOR, FormProgress } from "@teachline/form-ui/form-progress";
import { FormSections } from "@teachline/form-ui/form-sections";
import { LanguageSwitch, useFormLanguage } from "@teachline/form-ui/language-switch";
import { useLocale, useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { DraftStatus } from "../draft/draft-status";
import type { DraftControl } from "../draft/use-draft";
import { type Conflict, isConflict, SaveFailure } from "./save-failure";

type InstrumentFormProps = {
  instrument: Instrument;
  draft: DraftControl<{ answers: Answers }>;
  /** Makes leaving an optional rating blank a choice with this name. */
  blankLabel?: string;
  /** The form's own fields, above and below the items. */
  opening?: ReactNode;
  closing?: ReactNode;
  /** Replaces the words that say blanks do no harm. */
  blanksNote?: (count: number) => string;
  submitLabel: string;
  onSubmit: () => void;
  saving: { isPending: boolean; error: unknown; reset: () => void };
  conflict?: Conflict;
};

/** Enter on a radio button or in a search box would send a half-filled form. */
export function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** Any instrument as a form: its sections and their progress, the draft, and the sending with its failures. */
export function InstrumentForm(props: InstrumentFormProps): ReactNode {
  const { instrument, draft, blankLabel, opening, closing, submitLabel, onSubmit, saving, conflict } = props;
  const t = useTranslations("forms");
  const { text } = useFormat();
  const locale = useLocale();
  const [language, setLanguage] = useFormLanguage(instrument, locale);
  const [tries, setTries] = useState(0);
  const { answers } = draft.values;
  const { answered, total } = countAnswers(shownItems(instrument, answers), answers);
  const shown = { form: instrument, language, locale };

  function submit(): void {
    setTries(tries + 1);
    if (answered > 0 && !hasProblems(instrument, answers)) onSubmit();
  }

  function discard(): void {
    draft.discard();
    saving.reset();
    setTries(0);
    scrollTo(0, 0);
  }

  return (
    <Form onSubmit={submit} onKeyDown={ignoreEnter} aria-label={text(instrument.title)}>
      {/* A change made during a save would be lost when the save succeeds. */}
      <fieldset disabled={saving.isPending} className="flex min-w-0 flex-col gap-4 sm:gap-5">
        {opening}
        <LanguageSwitch {...shown} onChange={setLanguage} />
        <FormProgress {...shown} answers={answers} />
        <FormSections
          {...shown}
          answers={answers}
          onChange={(next) => draft.edit({ answers: next })}
          tries={tries}
          blankLabel={blankLabel}
        />
        <Card
          id={FINISH_ANCHOR}
          tabIndex={-1}
          className="outline-none"
          title={t("finish")}
          description={props.blanksNote?.(total - answered) ?? t("leftBlank", { count: total - answered })}
        >
          <div className="flex flex-col gap-4">
            {closing}
            {tries > 0 && answered === 0 && <Notice tone="negative">{t("answerOne")}</Notice>}
            {saving.error ? <SaveFailure error={saving.error} conflict={conflict} /> : null}
            <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
              {!(conflict && isConflict(saving.error)) && (
                <Button
                  type="submit"
                  variant="primary"
                  className="max-sm:min-h-12 max-sm:w-full"
                  pending={saving.isPending}
                >
                  {submitLabel}
                </Button>
              )}
              {draft.keptIn && <DraftStatus stored={draft.keptIn === "storage"} onDiscard={discard} />}
            </div>
          </div>
        </Card>
      </fieldset>
    </Form>
  );
}
