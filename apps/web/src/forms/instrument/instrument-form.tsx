import type { Instrument } from "@teachline/domain/instrument";
import { instrumentItems } from "@teachline/domain/instruments";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { DraftStatus } from "../draft/draft-status";
import type { DraftControl } from "../draft/use-draft";
import { type Answers, countAnswers, withAnswer } from "./answers";
import { ItemChoice } from "./item-choice";
import { type Conflict, isConflict, SaveFailure } from "./save-failure";
import { FINISH_ANCHOR, SectionProgress, sectionAnchor } from "./section-progress";

type InstrumentFormProps = {
  instrument: Instrument;
  draft: DraftControl<{ answers: Answers }>;
  /** Names the choice of leaving an item blank. */
  blankLabel: string;
  /** The form's own fields, above and below the items. */
  opening?: ReactNode;
  closing: ReactNode;
  submitLabel: string;
  onSubmit: () => void;
  saving: { isPending: boolean; error: unknown; reset: () => void };
  conflict: Conflict;
};

/** Enter on a radio button or in a search box would send a half-filled form. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** Any instrument as a form: its sections and their progress, the draft, and the sending with its failures. */
export function InstrumentForm(props: InstrumentFormProps): ReactNode {
  const { instrument, draft, blankLabel, opening, closing, submitLabel, onSubmit, saving, conflict } = props;
  const t = useTranslations("forms");
  const { text } = useFormat();
  const [tried, setTried] = useState(false);
  const { answers } = draft.values;
  const { answered, total } = countAnswers(instrumentItems(instrument), answers);

  function submit(): void {
    setTried(true);
    if (answered > 0) onSubmit();
  }

  function discard(): void {
    draft.discard();
    saving.reset();
    setTried(false);
    scrollTo(0, 0);
  }

  return (
    <Form onSubmit={submit} onKeyDown={ignoreEnter} aria-label={text(instrument.title)}>
      {/* A change made during a save would be lost when the save succeeds. */}
      <fieldset disabled={saving.isPending} className="flex min-w-0 flex-col gap-4 sm:gap-5">
        {opening}
        <SectionProgress instrument={instrument} answers={answers} />
        {instrument.sections.map((section, index) => (
          <Card
            key={section.id}
            id={sectionAnchor(section)}
            className="scroll-mt-20"
            title={text(section.title)}
            description={t("sectionNumber", { number: index + 1, total: instrument.sections.length })}
          >
            {section.items.map((item) => (
              <ItemChoice
                key={item.id}
                item={item}
                scale={instrument.scale}
                blankLabel={blankLabel}
                value={answers[item.id]}
                onChange={(point) => draft.edit({ answers: withAnswer(answers, item.id, point) })}
              />
            ))}
          </Card>
        ))}
        <Card id={FINISH_ANCHOR} title={t("finish")} description={t("leftBlank", { count: total - answered })}>
          <div className="flex flex-col gap-4">
            {closing}
            {tried && answered === 0 && <Notice tone="negative">{t("answerOne")}</Notice>}
            {saving.error ? <SaveFailure error={saving.error} conflict={conflict} /> : null}
            <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
              {!isConflict(saving.error) && (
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
