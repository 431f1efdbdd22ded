import { useMutation } from "@tanstack/react-query";
import type { Day } from "@teachline/domain/calendar";
import type { Answers } from "@teachline/domain/form/form";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { hasProblems, shownAnswers } from "@teachline/form-ui/answers";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { DraftStatus } from "@/forms/draft/draft-status";
import { useDraft } from "@/forms/draft/use-draft";
import { FormFields } from "@/forms/instrument/form-fields";
import { ignoreEnter } from "@/forms/instrument/instrument-form";
import { SaveFailure } from "@/forms/instrument/save-failure";
import { useInstrument } from "@/forms/instrument/use-instrument";
import { InstrumentSelect } from "@/instruments/instrument-select";
import { TeacherPicker } from "@/observations/sheet/teacher-picker";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { useToast } from "@/ui/toast";
import { FreeNotes } from "./free-notes";
import { type Interview, useRefreshInterviews } from "./use-interviews";

type Teacher = ComponentProps<typeof TeacherPicker>["value"];
type Notes = { teacher: Teacher; day: Day; guide: InstrumentRef | null; answers: Answers; notes: string };

type NotesFormProps = {
  /** An unconfirmed interview to change. */
  stored?: Interview;
  onSaved: (id: string) => void;
  onCancel?: () => void;
};

export function NotesForm({ stored, onSaved, onCancel }: NotesFormProps): ReactNode {
  const t = useTranslations("interviews");
  const common = useTranslations("common");
  const toast = useToast();
  const refresh = useRefreshInterviews();
  const { today } = useSession();
  const { day = today, guide: storedGuide = null, answers = {}, notes = "" } = stored ?? {};
  const draft = useDraft<Notes>(`interview:${stored?.id ?? "new"}`, {
    teacher: null,
    day,
    guide: storedGuide,
    answers,
    notes,
  });
  const { values } = draft;
  // The first guide on offer is chosen without starting a draft.
  const [offered, setOffered] = useState<InstrumentRef | null>(null);
  const guideRef = values.guide ?? offered;
  const guide = useInstrument(guideRef);
  const [tries, setTries] = useState(0);
  const save = useMutation(
    useTRPC().interview.save.mutationOptions({
      async onSuccess({ id }) {
        await refresh();
        toast(t("form.saved"));
        onSaved(id);
        draft.discard();
        scrollTo(0, 0);
      },
    }),
  );
  const edit = (changes: Partial<Notes>): void => draft.edit({ guide: guideRef, ...changes });

  function submit(id: string): void {
    const teacher = stored?.teacher ?? values.teacher;
    if (!teacher || (guideRef && !guide.data)) return;
    const given = guide.data ? shownAnswers(guide.data, values.answers) : {};
    // Notes that follow no question need not meet the guide's required ones.
    const followed = Object.keys(given).length > 0 ? guide.data : undefined;
    if (followed && hasProblems(followed, given)) setTries(tries + 1);
    else
      save.mutate({
        id,
        teacherId: teacher.id,
        day: values.day,
        guide: followed && guideRef,
        answers: given,
        notes: values.notes,
      });
  }

  const saveAsNew = <Button onClick={() => submit(draft.renewId())}>{t("form.saveAsNew")}</Button>;
  return (
    <Form onSubmit={() => submit(stored?.id ?? draft.id)} onKeyDown={ignoreEnter} aria-label={t("notes.title")}>
      <fieldset disabled={save.isPending} className="flex min-w-0 flex-col gap-4 sm:gap-5">
        <Card title={t("form.who")}>
          <div className="mb-4 grid gap-4 sm:grid-cols-2">
            {!stored && <TeacherPicker value={values.teacher} onChange={(teacher) => edit({ teacher })} />}
            <Field label={t("day")}>
              <Input
                type="date"
                required
                min="1990-01-01"
                max={today}
                value={values.day}
                data-testid="day"
                onChange={(event) => edit({ day: event.target.value })}
              />
            </Field>
            <Field label={t("form.guide")} className={stored ? "" : "sm:col-span-2"}>
              <InstrumentSelect
                kind="interview"
                value={guideRef}
                onChange={guideRef ? (chosen) => edit({ guide: chosen }) : setOffered}
              />
            </Field>
          </div>
          <Notice data-testid="who-sees">{t("form.privacy")}</Notice>
        </Card>
        <FreeNotes value={values.notes} onChange={(typed) => edit({ notes: typed })} />
        {guideRef && (
          <QueryView query={guide}>
            {(form) => (
              <div className="flex flex-col gap-4 sm:gap-5">
                <FormFields
                  form={form}
                  answers={values.answers}
                  tries={tries}
                  onChange={(next) => edit({ answers: next })}
                />
              </div>
            )}
          </QueryView>
        )}
        {save.error && <SaveFailure error={save.error} conflict={{ text: t("form.conflict"), actions: saveAsNew }} />}
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <Button
            type="submit"
            variant="primary"
            className="max-sm:min-h-12 max-sm:w-full"
            pending={save.isPending}
            data-testid="save-interview"
          >
            {t("form.save")}
          </Button>
          {onCancel && <Button onClick={onCancel}>{common("cancel")}</Button>}
          {draft.keptIn && <DraftStatus stored={draft.keptIn === "storage"} onDiscard={draft.discard} />}
        </div>
      </fieldset>
    </Form>
  );
}
