import { useMutation, useQueryClient } from "@tanstack/react-query";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC, useTRPCClient } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Input, Textarea } from "@/ui/field";
import type { DraftControl } from "../draft/use-draft";
import { InstrumentForm } from "../instrument/instrument-form";
import { SavedObservation } from "./saved-observation";
import { TeacherPicker } from "./teacher-picker";
import type { Sheet, Teacher } from "./use-sheet";

const MAX_NOTE_LENGTH = 5000;

/** What to do about an earlier version of the sheet that the server turns out to hold. */
type EarlierVersion = "withdraw" | "keep";

export function ObservationForm({ sheet }: { sheet: DraftControl<Sheet> }): ReactNode {
  const t = useTranslations("forms.observation");
  const trpc = useTRPC();
  const { observation } = useTRPCClient();
  const queryClient = useQueryClient();
  const { text } = useFormat();
  const { today } = useSession();
  const { teacher, ...fields } = sheet.values;
  const save = useMutation({
    mutationFn: async (sent: { teacher: Teacher; earlier?: EarlierVersion }) => {
      if (sent.earlier === "withdraw") await observation.withdraw.mutate({ id: sheet.id });
      const id = sent.earlier ? sheet.renewId() : sheet.id;
      await observation.record.mutate({ id, teacherId: sent.teacher.id, ...fields });
      return { teacher: sent.teacher, ...fields };
    },
    onSuccess: () => {
      sheet.discard();
      void queryClient.invalidateQueries(trpc.observation.mine.pathFilter());
    },
  });

  function send(earlier?: EarlierVersion): void {
    if (teacher) save.mutate({ teacher, earlier });
  }

  if (save.data) return <SavedObservation saved={save.data} onAnother={save.reset} />;
  const incomplete = !teacher || !fields.day;
  return (
    <InstrumentForm
      instrument={LESSON_OBSERVATION}
      draft={sheet}
      blankLabel={t("blank")}
      opening={
        <Card title={t("lesson")}>
          <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
            <TeacherPicker value={teacher} onChange={(chosen) => sheet.edit({ teacher: chosen })} />
            <Field label={t("day")}>
              <Input
                type="date"
                required
                max={today}
                value={fields.day}
                onChange={(event) => sheet.edit({ day: event.target.value })}
              />
            </Field>
          </div>
          <p className="mt-4 text-muted">{text(LESSON_OBSERVATION.introduction)}</p>
        </Card>
      }
      closing={
        <>
          <Field label={t("note")}>
            <Textarea
              rows={4}
              maxLength={MAX_NOTE_LENGTH}
              placeholder={t("notePrompt")}
              value={fields.note}
              onChange={(event) => sheet.edit({ note: event.target.value })}
            />
          </Field>
          <p>{teacher ? t("readersOf", { name: teacher.name }) : t("readers")}</p>
        </>
      }
      submitLabel={t("submit")}
      onSubmit={send}
      saving={save}
      conflict={{
        text: t("conflict"),
        actions: (
          <>
            <Button variant="primary" disabled={incomplete} onClick={() => send("withdraw")}>
              {t("replace")}
            </Button>
            <Button disabled={incomplete} onClick={() => send("keep")}>
              {t("keepBoth")}
            </Button>
          </>
        ),
      }}
    />
  );
}
