import type { Instrument } from "@teachline/domain/instrument";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { MAX_NOTE_LENGTH } from "@teachline/domain/observation";
import { ClipboardX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useDraft } from "@/forms/draft/use-draft";
import { InstrumentForm } from "@/forms/instrument/instrument-form";
import { useInstrument } from "@/forms/instrument/use-instrument";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { Field, Textarea } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { useOutbox } from "../outbox/use-outbox";
import { type ToScore, useUsualInstrument } from "../today/use-to-score";
import { LessonCard } from "./lesson-card";
import { NotesDock } from "./notes-dock";
import { DROP_IN, draftName, type Sheet, showSheet } from "./sheet";

/** Saving only puts the sheet in the outbox, which cannot be slow or fail. */
const AT_ONCE = { isPending: false, error: null, reset() {} };

/** The sheet of an assignment, of a drop-in, or one that the server refused. */
export function ObservationSheet({ name, toScore }: { name: string; toScore: ToScore }): ReactNode {
  const t = useTranslations("observations.sheet");
  const { today } = useSession();
  const { outbox, unsent } = useOutbox();
  const usual = useUsualInstrument();
  const refused = unsent.find(({ id, values }) => id === name && values.refused);
  const assigned = toScore.assignments.find(
    ({ id }) => String(id) === name && !unsent.some(({ values }) => values.assignment?.id === id),
  );
  const blank: Sheet = {
    assignment: assigned ? { id: assigned.id, course: assigned.course, class: assigned.class } : null,
    teacher: assigned?.teacher ?? null,
    instrument: assigned?.instrument ?? usual,
    day: today,
    answers: {},
    note: "",
    startedAtMs: null,
    timedNotes: [],
  };
  const draft = useDraft<Sheet>(draftName(name), refused?.values ?? blank);
  const { teacher, note, instrument: ref } = draft.values;
  const inHand = [...toScore.instruments, LESSON_OBSERVATION].find(
    ({ id, version }) => id === ref.id && version === ref.version,
  );
  const fetched = useInstrument(inHand ? null : ref);

  function save(): void {
    if (!teacher) return;
    outbox.put({ id: refused?.id ?? draft.id, values: { ...draft.values, teacher, refused: undefined } });
    draft.discard();
    showSheet(null);
  }

  if (name !== DROP_IN && !assigned && !refused && !draft.keptIn) {
    return (
      <Card>
        <EmptyState icon={ClipboardX} title={t("gone")}>
          {t("goneText")}
        </EmptyState>
      </Card>
    );
  }
  const form = (instrument: Instrument): ReactNode => (
    <>
      <InstrumentForm
        instrument={instrument}
        draft={draft}
        blankLabel={t("blank")}
        opening={<LessonCard draft={draft} assignments={toScore.assignments} />}
        closing={
          <>
            <Field label={t("note")}>
              <Textarea
                rows={4}
                data-testid="closing-note"
                maxLength={MAX_NOTE_LENGTH}
                placeholder={t("notePrompt")}
                value={note}
                onChange={(event) => draft.edit({ note: event.target.value })}
              />
            </Field>
            <p>{teacher ? t("readersOf", { name: teacher.name }) : t("readers")}</p>
          </>
        }
        submitLabel={t("submit")}
        onSubmit={save}
        saving={AT_ONCE}
      />
      <NotesDock draft={draft} />
    </>
  );
  return <QueryView query={inHand ? { ...fetched, data: inHand, error: null } : fetched}>{form}</QueryView>;
}
